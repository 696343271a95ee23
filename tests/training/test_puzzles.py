import json
import runpy
from pathlib import Path

SCRIPT = Path(__file__).parents[2] / "training" / "puzzles.py"


def test_the_search_for_puzzles_adds_to_its_file_and_a_recheck_drops_a_wrong_one(tmp_path, monkeypatch):
    def run(*arguments):
        monkeypatch.setattr("sys.argv", ["puzzles", "rulebook", str(file), *arguments])
        runpy.run_path(str(SCRIPT), run_name="__main__")
        return [json.loads(line) for line in file.read_text().splitlines()]

    file = tmp_path / "puzzles.jsonl"
    (first,) = run("--count", "1")
    same, second = run("--count", "2")
    assert same == first != second
    for answer in second["moves"][0]["answers"]:
        answer["right"] = not answer["right"]
    file.write_text(f"{json.dumps(first)}\n{json.dumps(second)}\n")
    assert run("--count", "0", "--recheck") == [first]
