"""The ways through a lesson."""

from functools import cache

from marias.analysis.lessons import Standing, attempt, lessons
from marias.records import parse_action


def standings(standing):
    """Wherever a learner can get to."""
    yield standing
    for action in standing.seen.legal:
        if standing.mistake(action) is None:
            yield from standings(standing.after(action))


@cache
def everywhere(name):
    return list(standings(Standing(lessons()[name], lessons()[name].start)))


def after(name, *actions):
    standing, mistake = attempt(lessons()[name], map(parse_action, actions))
    assert mistake is None
    return standing.state


def endings(name):
    return [standing.state for standing in everywhere(name) if standing.done]


def winners(state):
    return [trick.winner for trick in state.tricks]
