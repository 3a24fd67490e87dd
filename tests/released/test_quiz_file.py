"""A script that reads a release's quiz.json can read today's. A seed's numbers may differ."""

import json
from pathlib import Path


def test_a_quiz_keeps_its_keys_and_its_templates(tmp_path, command):
    before = json.loads(Path(__file__).with_name("quiz_format_1.json").read_bytes())
    assert command("quiz", "--versions", 2, "--seed", 7, "--out", tmp_path)[0] == 0
    now = json.loads((tmp_path / "quiz.json").read_bytes())
    assert (now["format"], now["seed"]) == (before["format"], before["seed"])
    for old_version, new_version in zip(before["versions"], now["versions"], strict=True):
        by_name = {problem["template"]: problem for problem in new_version}
        for old in old_version:
            new = by_name[old["template"]]
            assert new["chapter"] == old["chapter"] and new.keys() >= old.keys()
            assert isinstance(new["text"], str) and new["tolerance"] >= 0
            assert isinstance(new["answer"], float) or len(new["answer"]) == 1
