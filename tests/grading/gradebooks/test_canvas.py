import pytest
from course import write_tree
from course.downloads import RIGHT
from course.gradebooks import CANVAS, CANVAS_COPY, fill, read, student

from perceptron_from_scratch.common import InputError


@pytest.mark.parametrize("other", ["Essay", "Perceptron quiz db3156"])
def test_the_column_is_asked_for_when_it_is_not_plain(tmp_path, other):
    export = CANVAS.replace("Perceptron", "Lab 2").replace("Essay", other).format("")
    with pytest.raises(InputError, match=rf"--column:\s+{other} \(7\)\s+Lab 2 \(8\)"):
        fill(tmp_path, export, [])
    copy = fill(tmp_path, export, [(student("zn"), 3)], "lab 2")[0]
    assert copy == CANVAS_COPY.replace("Perceptron", "Lab 2").format(3)


def test_the_total_is_scaled_to_the_gradebooks_maximum(tmp_path, command, assignment):
    write_tree(
        tmp_path, {"class/team_104_11_5_activations.py": RIGHT, "export.csv": CANVAS.format("")}
    )
    options = "--out", tmp_path / "out", "--gradebook", tmp_path / "export.csv"
    status, printed = command("grade", tmp_path / "class", *options, "--assignment", assignment)
    assert status == 0 and "Li, Wei (12)" in printed
    assert (tmp_path / "out/gradebook.csv").read_bytes().decode() == CANVAS_COPY.format(50)
    assert (tmp_path / "export.csv").read_bytes().decode() == CANVAS.format("")


@pytest.mark.parametrize(
    ("name", "is_group"),
    [("núñezzoë", False), ("zoenunez", False), ("nezzo", False), ("team_1", True), ("zoe", True)],
)
def test_only_a_group_is_held_back_for_someone_elses_grade(tmp_path, name, is_group):
    export = CANVAS.format("").replace("EX,,", "EX,12.00,")
    copy, [said] = fill(tmp_path, export, [(student(name, "11", "Canvas"), 3)])
    assert (copy != CANVAS_COPY.format(3)) == ("Li, Wei (12) has 12.00" in said) == is_group


@pytest.mark.parametrize("cell", ["EX", "N/A"])
def test_no_group_is_held_back_for_someone_whom_canvas_passes_over(tmp_path, cell):
    export = CANVAS.format("").replace("EX,,", f"EX,{cell},")
    scores = [(student("team_1", "11", "Canvas"), 3)]
    assert fill(tmp_path, export, scores) == (CANVAS_COPY.format(3), [""])


@pytest.mark.parametrize("maximum", ["1,000", "1,000.00", "1.000,00", "1000"])
def test_a_maximum_with_a_sign_for_thousands(tmp_path, maximum):
    assert read(tmp_path, CANVAS.format("").replace("50.00", f'"{maximum}"')).maximum == 1000
