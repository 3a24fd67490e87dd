"""The four-week plan in docs/teaching.md: its commands work, and its tables say what they make."""

import json
import re
import shutil
from pathlib import Path

from perceptron_from_scratch.exercises import read_assignment
from perceptron_from_scratch.problems import TEMPLATES

TEACHING = Path(__file__).parents[2] / "docs" / "teaching.md"


def test_the_plan_can_be_followed(command, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    plan = TEACHING.read_text(encoding="utf-8").partition("## A four-week plan")[2]
    for line in re.findall(r"(?m)^perceptron (.*)", plan):
        if line.startswith("grade"):  # a student hands the first week back untouched
            shutil.copytree("puzzles1", "class/ada")
            shutil.make_archive("submissions", "zip", "class")
        status, output = command(*line.split())
        assert status == 0, output
    assert "ada" in Path("marks1/grades.csv").read_text(encoding="utf-8")

    puzzles, problems = [], []
    for row in re.findall(r"(?m)^\| (\d \|.*) \|$", plan):
        week, chapters, *numbers = row.split(" | ")
        handed_out = read_assignment(Path(f"puzzles{week}")).exercises
        asked = json.loads(Path(f"quiz{week}/quiz.json").read_bytes())["versions"][0]
        *hours, in_all = map(float, numbers[2:])
        assert [len(handed_out), len(asked), sum(hours)] == [*map(int, numbers[:2]), in_all]
        assert f"start puzzles{week} --chapters {chapters} " in plan
        puzzles += handed_out
        problems += [problem["template"] for problem in asked]
    whole_course = read_assignment(Path("my_work")).exercises
    assert puzzles == [exercise for exercise in whole_course if exercise.is_puzzle]
    assert problems == list(TEMPLATES)
    assert f"| {len(puzzles)} puzzles |" in plan and f"| {len(problems)} quiz problems |" in plan
