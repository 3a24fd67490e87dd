import pytest
from course import write_tree
from course.downloads import read_csv, zipped

from perceptron_from_scratch.grading import summary


@pytest.fixture
def assignment(tmp_path):
    """An assignment of one exercise, step."""
    files = {"assignment.json": '{"format": 2, "exercises": ["step"]}'}
    return write_tree(tmp_path / "assignment", files)


@pytest.fixture
def grade(tmp_path, command, assignment):
    """Grade a zip of these files. Gives each student's score, and the summary."""

    def run(files, *options, handout=assignment):
        (tmp_path / "class.zip").write_bytes(zipped(files))
        out = tmp_path / "out"
        named = ["--assignment", handout] if handout else []
        seeded = "--seed", 0, *options
        status, printed = command("grade", tmp_path / "class.zip", "--out", out, *named, *seeded)
        assert status == 0, printed
        scores = {
            row["student"]: float(row["score"]) if row["score"] else None
            for row in read_csv(out / "grades.csv")
        }
        return scores, (out / "summary.md").read_text(encoding="utf-8")

    return run


@pytest.fixture(autouse=True)
def no_chart(request, monkeypatch):
    """The chart takes longer than the grading, so it is drawn only for a test that asks for it."""
    if "chart" not in request.fixturenames:
        monkeypatch.setattr(summary, "_chart", lambda rates: b"")


@pytest.fixture
def chart(tmp_path):
    return tmp_path / "out/pass_rates.png"
