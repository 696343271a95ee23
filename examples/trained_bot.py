"""The policy that train.py saved, as a bot.

marias arena "cmd:python examples/trained_bot.py policy.npy" random
"""

import json
import sys

import numpy as np
from train import best_move

from marias import read_view
from marias.adapters.moves import decide
from marias.adapters.pettingzoo import observation_of

weights = np.load(sys.argv[1])
for line in sys.stdin:
    action = decide(read_view(json.loads(line)), lambda sight: best_move(weights, observation_of(sight)))
    print(action, flush=True)
