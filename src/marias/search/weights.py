"""How much each trait of a card speaks for trying it early. They change the speed and never a value.

`benchmarks/solver_tuning.py` finds them, by counting nodes on random deals.
"""

import numpy as np

# fmt: off
WEIGHTS = np.array([
    [56, 5, -8, -53, -56, 0, 74, -83, -167, 37, 40, 0],
    [110, 3, -7, -2, -27, 2, 58, 30, -47, 54, 0, 0],
    [38, 9, -3, -29, -1, 5, -92, 39, -110, 65, 0, 0],
    [19, 10, -15, 112, -95, 5, 90, -9, 0, 0, 0, 0],
    [149, 8, -10, 1, 28, 60, 0, 36, 0, 0, 0, 0],
    [159, 4, -13, 8, -50, -69, -73, -12, 0, 0, 0, 0],
    [97, 18, -9, 17, -40, -4, 50, -6, 0, 0, 0, 0],
    [140, 6, -5, 28, 108, -55, 84, -2, 0, 0, 0, 0],
    [142, 11, -5, 9, -88, 26, 34, -10, 0, 0, 0, 0],
], np.int64)
# fmt: on
