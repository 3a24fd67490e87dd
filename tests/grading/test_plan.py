from course import write_tree


def test_bad_requests_are_refused_before_any_grading(tmp_path, command):
    write_tree(tmp_path, {"class/a/x.py": "", "old/grades.csv": "kept", "loose/vector.py": ""})
    for submissions, out, words in [
        ("class", "old", "not empty"),
        ("class", "class/out", "among the submissions"),
        ("loose", "new", "No submissions"),
        ("missing.zip", "new", "missing.zip"),
    ]:
        status, printed = command("grade", tmp_path / submissions, "--out", tmp_path / out)
        assert status == 2 and words in printed
    assert (tmp_path / "old/grades.csv").read_text() == "kept"
    assert not (tmp_path / "new").exists()
