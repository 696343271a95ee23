"""What the workers run. The imports are inside, so that the server's own process never loads the kernel."""

from marias.analysis.review import Decision
from marias.analysis.verdicts import Appraisal, Hint, Verdict
from marias.rules import Action, Round, View


def hint(seen: View, share: float) -> Hint:
    from marias.analysis import judgement

    return judgement.hint(seen, round(share * judgement.WORK))


def appraise(seen: View, also: tuple[Action, ...] = (), share: float = 1) -> tuple[Appraisal, ...]:
    from marias.analysis import judgement

    return judgement.appraise(seen, round(share * judgement.WORK), also)


def judge(decision: Decision) -> Verdict:
    from marias.analysis import judgement

    return judgement.judge(*decision)


def open_values(state: Round) -> list[int | None]:
    from marias.analysis import open_cards

    return open_cards.open_values(state)
