import pytest
from course.downloads import RIGHT, WRONG, edited, inside, released


@pytest.mark.parametrize(
    ("path", "module"),
    [
        ("my_perceptron/tools/mine.py", ".tools.mine"),
        ("tools/mine.py", "tools.mine"),
        ("Mine.py", "Mine"),
        ("probabilities.py", "probabilities"),  # a name that the library took later
        ("my_perceptron/probabilities.py", ".probabilities"),
    ],
)
def test_a_helper_is_found_where_the_student_put_it(grade, path, module):
    files = edited(
        released("all"), {"step": f"from {module} import fires\nreturn fires(weighted_sum)"}
    )
    files[path] = "def fires(z):\n    return int(z > 0)\n"
    assert grade(inside("a/hw", files))[0] == {"a": 1}


def test_a_students_tests_and_settings_have_no_effect(grade):
    cheat = "import os; os._exit(0)"
    extras = ["conftest.py", "tests/test_activations.py", "sitecustomize.py", "json.py", "math.py"]
    files = {f"{who}/{name}": cheat for who in "ab" for name in extras}
    scores, _ = grade(files | {"a/activations.py": RIGHT, "b/activations.py": WRONG})
    assert scores == {"a": 1, "b": 0}


def test_a_renamed_file_is_known_whatever_its_line_ends(grade):
    ends = {"unix": "\n", "windows": "\r\n", "old mac": "\r"}
    scores, summary = grade(
        {f"{who}/hw1.py": RIGHT.replace("\n", end) for who, end in ends.items()}
    )
    assert scores == dict.fromkeys(ends, 1) and "another week" not in summary
