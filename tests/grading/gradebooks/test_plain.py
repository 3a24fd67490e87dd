import pytest
from course import write_tree
from course.downloads import RIGHT


@pytest.mark.parametrize("excel", [True, False])
def test_excel_gets_a_byte_order_mark_on_request(command, tmp_path, assignment, excel):
    folder = write_tree(tmp_path / "class", {"Zoë/activations.py": RIGHT})
    options = "--out", tmp_path / "out", "--assignment", assignment, *(["--excel"] if excel else [])
    command("grade", folder, *options)
    assert (tmp_path / "out/grades.csv").read_text("utf-8").startswith("\ufeff") == excel
    assert ("--excel" in (tmp_path / "out/summary.md").read_text("utf-8")) != excel
