"""The people of a tournament, as the API sees them."""

import secrets

from tests.server.guests import Guest


class Person(Guest):
    """Known by a cookie. `at` makes them a guest of an online table."""

    def __init__(self, http, tournament=None, cookie=None):
        self.http, self.tournament = http, tournament
        self.headers = {"Cookie": f"marias_player={cookie or secrets.token_urlsafe(24)}"}

    def at(self, table):
        self.table = table
        return self

    def request(self, method, path="", body=None):
        url = "/api/tournaments" + (f"/{self.tournament}" if self.tournament else "") + path
        return self.http.request(method, url, json=body, headers=self.headers)

    def view(self, method="GET", path="", body=None):
        answer = self.request(method, path, body)
        assert answer.is_success, answer.text
        return answer.json()

    def create(self, names=(), **terms):
        self.tournament = None
        self.tournament = self.view("POST", body={"name": "Cup", **terms})["id"]
        if names:
            self.view("POST", "/entrants", {"names": list(names)})
        return self

    def invite(self, entrant):
        """Somebody new takes the name with this number, or adds this name."""
        person, invitation = Person(self.http, self.tournament), self.view(path="/role")["invitation"]
        person.view("POST", "/join", {"invitation": invitation, "entrant": entrant})
        return person

    def begin(self, sitting):
        """Returns the sitting's tables."""
        self.view("POST", f"/sittings/{sitting}/draw")
        return self.view("POST", f"/sittings/{sitting}/start")["sittings"][str(sitting)]["tables"]

    def enter(self, sitting, table, version=0, **entry):
        return self.request("PUT", f"/sittings/{sitting}/tables/{table}/sheet", {"version": version, **entry})
