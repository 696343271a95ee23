"""Peak memory of `marias replay --json` on 10,000 and on 100,000 records. Unix only."""

import json
import os
import subprocess
import sys
import tempfile
from random import Random

import marias


def record(seed: int) -> str:
    rng = Random(seed)
    state = marias.new_round(rng)
    while legal := marias.legal_actions(state):
        state = marias.apply(state, rng.choice(legal))
    return json.dumps(marias.write_record(state)) + "\n"


def peak_memory(records: int) -> int:
    with tempfile.NamedTemporaryFile("w") as file:
        file.writelines(map(record, range(records)))
        file.flush()
        command = [sys.executable, "-m", "marias", "replay", "--json", file.name]
        with subprocess.Popen(command, stdout=subprocess.DEVNULL) as replay:
            return os.wait4(replay.pid, 0)[2].ru_maxrss


if __name__ == "__main__":
    small, large = peak_memory(10_000), peak_memory(100_000)
    print(f"maximum resident size: {small} and {large}, a ratio of {large / small:.2f}")
