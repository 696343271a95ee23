"""Prepared Czech deals, and tables at which they are played."""

from marias import Licitovany, Voleny
from marias.records import write_record
from tests.server.guests import seated, until
from tests.support.czech import prepared

CHOSEN = (Voleny(), "7H QH KH AH TH AS 8S", "8H 9C TC JC KC 7S 9S JS 7D 8D", "9H AC 7C 8C 9D")
UNBEATABLE = (Voleny(), "7H QH KH AH TH AS TS", "8H 9C JC QC KC 7S 9S JS 7D 8D", "9H AC 7C 8C TC")
# The dealer holds 7C 7S 7H and the high hearts and spades.
AUCTION = (Licitovany(), "8C 9C JC QC 8S 9S 8H 7D 8D 9D", "KC TC AC JS QS 9H QD KD TD AD", "JH JD")
BOTH_HAVE_SEVENS = (Licitovany(), "7C 9C JC QC 8S 9S 8H 7D 8D 9D", *AUCTION[2:])
ASKED_AND_ALLOWED = "choose 7H,discard 7C 8C,ask,pass,pass"


def record(deal, actions=""):
    return write_record(prepared(*deal, actions))


class Table:
    """Three people. The one in `chair` has a browser, and the other two use the API."""

    def __init__(self, http, visitor, chair, deal, **options):
        self.visitor, self.guests, self.count = visitor, {}, 0
        path, body = "/api/tables", {"seats": ["human"] * 3, "rounds": 1, "rules": deal["rules"], **options}
        for other, name in enumerate(("Anna", "Barbora", "Cyril")):
            if other == chair:
                visitor.context.request.post("/api/player")
                ticket = visitor.context.request.post(path, data={"name": name, **body}).json()
            else:
                http.cookies.clear()
                self.guests[other] = seated(http.post(path, json={"name": name, **body}), http)
                ticket = self.guests[other].ticket
            path, body = f"/api/tables/{ticket['table']}/seats", {}
        visitor.open(f"/t/{ticket['table']}")

    def do(self, actions):
        """Each action by whoever is on turn. Nobody makes a "(pass)", which is left to the table."""
        for action in actions.split(","):
            if action != "(pass)":
                self.guests.get(self.visitor.snapshot()["round"]["turn"], self.visitor).do(action)
            self.await_action()

    def await_action(self):
        """Until the server has one more. Before that, it still names the last seat as on turn."""
        self.count += 1
        until(lambda: len(self.visitor.snapshot()["round"]["actions"]) >= self.count)

    def play_out(self):
        while (turn := self.visitor.snapshot()["round"]["turn"]) is not None:
            if turn in self.guests:
                self.guests[turn].do(self.guests[turn].look()["legal"][-1])
            else:
                self.visitor.move()
