"""The bots' fixed ratings, for `ANCHORS` in `marias/clubs/ratings.py`.

    marias arena club beginner --deals 1000 --record club.jsonl
    marias arena expert club --deals 300 --record expert.jsonl
    python -m benchmarks.anchors club.jsonl expert.jsonl
    python -m benchmarks.anchors --match rulebook club beginner 5.4 40

A match gives the chance that its bot ends a usual evening ahead of one of the field, and the model turns that
into a gap between their ratings. With `beginner` fixed, the ratings fit all gaps by least squares.
"""

import argparse
import json
from collections import defaultdict
from math import sqrt
from pathlib import Path
from random import Random
from statistics import NormalDist, stdev

import numpy as np

from marias.clubs.ratings import LUCK, USUAL_ROUNDS, Rating
from marias.records import read_record

EVENINGS = 200_000


def gap_of_leads(leads):
    """`leads` are the bot's points less another seat's, a round each. Evenings are drawn from them."""
    rng = Random(0)
    evenings = [sum(rng.choices(leads, k=USUAL_ROUNDS)) for _ in range(EVENINGS)]
    ahead = sum(lead > 0 for lead in evenings) / sum(lead != 0 for lead in evenings)
    return sqrt(2) * LUCK * NormalDist().inv_cdf(ahead)


def gap_of_edge(edge, spread):
    """As if an evening's leads were normal. `spread` is the standard deviation of one round's lead."""
    return sqrt(2) * LUCK * edge * sqrt(USUAL_ROUNDS) / spread


def leads_in(path):
    """The game, the bot and the field of a file that `marias arena --record` wrote, and the bot's leads."""
    leads = []
    for line in path.read_text("utf-8").splitlines():
        record = json.loads(line)
        state, match = read_record(record), record["arena"]
        points = list(state.result.points)
        own = points.pop(match["seat"])
        leads += [own - other for other in points]
    return (state.rules.game, match["bot"], match["field"]), leads


def fit(gaps):
    """From (bot, field, gap) to each level's rating."""
    levels = list(dict.fromkeys(level for gap in gaps for level in gap[:2] if level != "beginner"))
    matches = np.array([[(level == bot) - (level == field) for level in levels] for bot, field, _ in gaps])
    if levels and np.linalg.matrix_rank(matches) < len(levels):
        raise SystemExit("Some level has no chain of matches to beginner.")
    above = np.linalg.lstsq(matches, [gap for *_, gap in gaps], rcond=None)[0] if levels else []
    pairs = [("beginner", 0), *zip(levels, above, strict=True)]
    return {level: round(Rating().mu + gap) for level, gap in pairs}


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("records", nargs="*", type=Path)
    names = ("GAME", "BOT", "FIELD", "EDGE", "SPREAD")
    parser.add_argument("--match", nargs=5, metavar=names, action="append", default=[])
    chosen, gaps = parser.parse_args(), defaultdict(list)
    for (game, bot, field), leads in map(leads_in, chosen.records):
        gaps[game].append((bot, field, gap := gap_of_leads(leads)))
        print(f"# {game}, {bot} against {field}: edge {np.mean(leads):+.2f}", end="")
        print(f", spread {stdev(leads):.1f}, gap {gap:+.0f}")
    for game, bot, field, edge, spread in chosen.match:
        gaps[game].append((bot, field, gap_of_edge(float(edge), float(spread))))
    for game, found in gaps.items():
        print(f'"{game}": {json.dumps(fit(found))},')


if __name__ == "__main__":
    main()
