import pytest

from marias.analysis.lessons import course
from marias.rules import GAMES
from tests.analysis.learner import everywhere
from tests.server.guests import reason


@pytest.mark.parametrize("game", GAMES)
def test_the_api_leads_through_every_path_of_a_games_lessons_and_ends_with_its_last(http, game):
    listed = http.get("/api/lessons", params={"game": game}).json()["lessons"]
    assert [(one["id"], one["game"]) for one in listed] == [(name, game) for name in course(game)]
    for name, following in zip(course(game), [*course(game)[1:], None], strict=True):
        for standing in everywhere(name):
            actions = list(map(str, standing.accepted))
            now = http.post(f"/api/lessons/{name}", json={"actions": actions}).json()
            assert (now["actions"], now["mistake"], now["next"]) == (actions, None, following)
            assert (now["text"]["key"], now["done"]) == (standing.task.key, not now["view"]["legal"])


def test_a_game_that_does_not_exist_has_no_lessons(http):
    assert reason(http.get("/api/lessons", params={"game": "chess"}), 404) == "no_such_lesson"
