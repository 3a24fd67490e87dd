import io
import zipfile

import pytest
from course.downloads import (
    RIGHT,
    UUID,
    WRONG,
    section,
    zipped,
)

from perceptron_from_scratch.grading.downloads.canvas import read_names


@pytest.mark.parametrize(
    ("name", "reading"),
    [
        ("team_1_5201_90700_vector.py", ("team_1", "5201", "90700", "vector.py")),
        ("team_12_LATE_52_907_vector.py", ("team_12", "52", "907", "vector.py")),
        ("liwei_5201_90700_2_vector.py", ("liwei", "5201", "90700", "2_vector.py")),
        ("liwei_5201_90700_20270042_a.zip", ("liwei", "5201", "90700", "20270042_a.zip")),
        ("liwei_LATE_5201_90700_1_2_a.zip", ("liwei", "5201", "90700", "1_2_a.zip")),
        ("liwei_5201_text.html", ("liwei", "5201", "", "text.html")),
        ("team_1_5201_link.html", ("team_1", "5201", "", "link.html")),
        ("team_1_LATE_5201_text.html", ("team_1", "5201", "", "text.html")),
        ("LATE_anon_x7Q_text.html", ("anon", "x7Q", "", "text.html")),
    ],
)
@pytest.mark.parametrize("classmates", [[], ["oseiama_4107_90655_vector.py"]])
def test_canvas_names(name, reading, classmates):
    entry = read_names([name, *classmates], ids=())[name]
    assert (entry.name, entry.id, entry.attachment, entry.file) == reading
    assert entry.late == ("LATE" in name)


def test_canvas_feedback_has_the_name_and_type_of_a_file_that_was_sent(grade, tmp_path):
    scores, summary = grade(
        {
            "liwei_LATE_101_9001_essay.pdf": "",
            f"liwei_LATE_101_9002_activations-{UUID}.py": WRONG,
            "team_1_102_9003_link_work.zip": zipped({"activations.py": RIGHT}),
            "anon_x7Q_9004_activations.py": RIGHT,
            "kimjo_103_text.html": "",
            "oseiama_104_link.html": "",
        }
    )
    assert scores == {"liwei": 0, "team_1": 1, "anon": 1, "kimjo": None, "oseiama": None}
    assert "text.html" in section(summary, "Students to look at")
    assert "oseiama (104)" in section(summary, "Not in feedback.zip")
    with zipfile.ZipFile(tmp_path / "out/feedback.zip") as archive:
        anonymous, script, packed = names = archive.namelist()
        assert all(line[0] == "#" for line in archive.read(script).decode().splitlines())
        assert b"Score: 0 of 1" in archive.read(script) and b"1 of 1" in archive.read(anonymous)
        assert b"1 of 1" in zipfile.ZipFile(io.BytesIO(archive.read(packed))).read("feedback.txt")
    prefixes = ["anon_x7Q_9004_", "liwei_LATE_101_9002_", "team_1_102_9003_"]
    assert [name.partition("feedback.")[0] for name in names] == prefixes
