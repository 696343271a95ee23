"""A programmer's bot at the terminal's table, and at a server's."""

import socket
import subprocess
from concurrent.futures import ThreadPoolExecutor

import pytest

from marias.arena import remote
from marias.rules import GAMES
from tests.arena.scripts import has_ended, logged, scripted
from tests.server.guests import client, open_table, play
from tests.support.command import MARIAS, json_lines, run
from tests.support.server import Server

YES = "1\n" * 500


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server"), pass_window=0.05) as server:
        yield server


@pytest.fixture
def http(server, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    monkeypatch.setattr(remote, "_RETRY_SECONDS", 0.05)
    with client(server) as connection:
        yield connection


def link(guest):
    return f"{guest.http.base_url}/t/{guest.table}"


def join(guest, bot="random", *more):
    return run("join", link(guest), "--bot", bot, "--pace", 0, *more)


def joined(guest, *arguments):
    """The command's result, while the guest plays."""
    with ThreadPoolExecutor() as pool:
        command = pool.submit(join, guest, *arguments)
        play([guest], lambda snapshot: command.done() or snapshot["finished"])
        return command.result()


def test_at_the_terminal_each_seat_of_a_command_has_its_own_process(tmp_path):
    file = tmp_path / "evening.jsonl"
    result = run("play", "--bot", scripted(tmp_path), "--rounds", 1, "--seed", 1, "--record", file, input=YES)
    assert result.exit_code == 0
    assert json_lines(run("replay", file, "--json").stdout)[0]["phase"] == "finished"
    asked = logged(tmp_path)
    assert sorted(seat for _, seat in asked) == [1, 2]
    assert len({pid for pid, _ in asked if has_ended(pid)}) == 2


def test_a_bot_that_fails_at_the_terminal_is_named_and_the_rounds_so_far_are_kept(tmp_path):
    bot, file = scripted(tmp_path, "if view['dealer'] == 0: print('hello')"), tmp_path / "evening.jsonl"
    result = run("play", "--bot", bot, "--bot", "random", "--seed", 1, "--record", file, input=YES)
    assert result.exit_code == 1
    assert "answered 'hello', which is not an action" in result.stderr
    assert "Total" in result.stdout
    assert len(file.read_text().splitlines()) == 1


@pytest.mark.parametrize("game", GAMES)
def test_a_joined_bot_is_marked_sees_only_its_own_views_and_plays_to_the_end(http, tmp_path, game):
    anna = open_table(http, ["human", "human", "random"], rules={"game": game})
    result = joined(anna, scripted(tmp_path))
    final = anna.look()
    assert (result.exit_code, result.stderr, final["finished"]) == (0, "", True)
    assert [seat["program"] for seat in final["seats"]] == [False, True, False]
    assert result.stdout.splitlines()[-1] == "Total  Anna: {} · Bot: {} · random: {}".format(*final["totals"])
    assert [(seat, has_ended(pid)) for pid, seat in logged(tmp_path)] == [(1, True)]


def test_two_bots_of_one_command_get_two_seats_and_one_of_them_sits_out_in_turn(http):
    anna = open_table(http, ["human", "human", "random", "human"], rounds=1, rules={"game": "voleny"})
    command = [*MARIAS, "join", link(anna), "--bot", "random", "--pace", "0"]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as other:
        assert joined(anna).exit_code == 0
    assert other.returncode == 0
    assert {seat["name"] for seat in anna.look()["seats"]} == {"Anna", "Bot", "Bot 2", None}


def test_a_joined_bot_plays_on_after_the_server_was_killed(server, http):
    anna = open_table(http, ["human", "human", "random"], rounds=2)
    with ThreadPoolExecutor() as pool:
        command = pool.submit(join, anna)
        play([anna], lambda snapshot: snapshot["round"] and len(snapshot["round"]["actions"]) > 8)
        server.restart()
        play([anna])
    assert command.result().exit_code == 0
    assert "cannot be reached" in command.result().stderr
    assert "The server is back." in command.result().stderr


def test_a_move_is_made_once_whether_its_request_or_its_answer_is_lost(http, monkeypatch):
    ask, sent = remote.RemoteTable.ask, []

    def flaky(table, method, path, *more, **named):
        if path != "/actions":
            return ask(table, method, path, *more, **named)
        sent.append(more)
        answer = None if len(sent) == 3 else ask(table, method, path, *more, **named)
        if len(sent) in (3, 6):
            raise remote.UnreachableError("Lost.")
        return answer

    monkeypatch.setattr(remote.RemoteTable, "ask", flaky)
    anna = open_table(http, ["human", "human", "random"])
    assert joined(anna).exit_code == 0
    versions = [command["expected_version"] for _, command in sent]
    assert versions[2] == versions[3]
    assert len(set(versions)) == len(versions) - 1


def test_after_its_bot_has_failed_the_same_command_takes_the_seat_again(http, tmp_path):
    anna = open_table(http, ["human", "human", "random"])
    failed = joined(anna, scripted(tmp_path, "if view['tricks']: print('play ZZ')"))
    assert failed.exit_code == 1
    assert "answered 'play ZZ'" in failed.stderr
    assert "Run the same command" in failed.stderr
    anna.wait(lambda snapshot: not snapshot["seats"][1]["connected"])
    assert joined(anna).exit_code == 0
    anna.wait(lambda snapshot: snapshot["finished"])
    anna.table = anna.ask("POST", "/rematch").json()["rematch"]
    assert joined(anna).stdout.startswith("Bot has seat 1.")


def test_a_server_that_stays_away_is_given_up():
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        table = remote.RemoteTable(f"http://127.0.0.1:{closed.getsockname()[1]}/t/table")
        with pytest.raises(remote.UnreachableError, match="Connection refused"):
            table.play("token", print, print, print, patience=0)


def test_a_bot_whose_seat_is_freed_says_so(http):
    anna = open_table(http)
    with ThreadPoolExecutor() as pool:
        command = pool.submit(join, anna)
        anna.wait(lambda snapshot: snapshot["seats"][1]["connected"])
        anna.ask("DELETE", "/seats/1").raise_for_status()
    assert command.result().exit_code == 1
    assert "no longer has its seat" in command.result().stderr


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["cmd:no-such-bot"], "cannot be started"),
        (["cmd:false"], "exited with status 1"),
        (["master"], "'master' is not a bot"),
        (["random", "--name", "ANNA"], "is called ANNA already"),
        (["random", "--name", "x" * 41], "A name has 1 to 40 characters"),
    ],
)
def test_a_bot_that_cannot_play_takes_no_seat(http, arguments, cause):
    anna = open_table(http)
    result = join(anna, *arguments)
    assert (result.exit_code, cause in result.stderr) == (1, True), result.stderr
    assert anna.look()["seats"][1]["empty"]


def test_a_wrong_link_or_table_is_named(server, http):
    full, over = (open_table(http, ["human", "random", "random"]) for _ in range(2))
    play([over])
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        causes = {
            full.table: "is not an invitation",
            server.url: "is not an invitation",
            link(full)[:-1]: "no such table",
            link(full): "Every seat is taken",
            link(over): "evening at this table is over",
            f"http://127.0.0.1:{closed.getsockname()[1]}/t/{full.table}": "Connection refused",
        }
        for address, cause in causes.items():
            result = run("join", "--bot", "random", "--", address)
            assert (result.exit_code, cause in result.stderr) == (1, True), result.stderr
