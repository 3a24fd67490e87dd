"""A reader's exercises, from their editors to a download and back, with no browser."""

import base64
import io
from pathlib import Path
from textwrap import indent
from zipfile import ZipFile

import pytest
from course.beginner import BEGINNER

from perceptron_from_scratch.exercises import code_of
from perceptron_from_scratch.exercises.assignment import Assignment
from perceptron_from_scratch.exercises.catalogue import EXERCISES, LIBRARY_EXERCISES, find_exercise
from perceptron_from_scratch.exercises.handout.workspace import exercises_in, handout_files
from perceptron_from_scratch.exercises.marking.checker import check_here
from perceptron_from_scratch.site.browser.work import workspace as work

NORM = """\
import math

# Squares first.
def square(x):
    return x * x

def total(self):
    return sum(map(square, self))

def norm(self):
    return math.sqrt(self.total())
    # That was Pythagoras."""
DOT = """\
import math

def dot(self, other):
    if len(self) != len(other):
        raise ValueError("different lengths")
    return math.fsum(a * b for a, b in zip(self, other))"""


@pytest.fixture(autouse=True)
def assign(monkeypatch):
    """Choose the site's exercises, which are all of them unless a test says otherwise."""
    made = {}

    def assign(exercises):
        made["assignment"] = Assignment(tuple(exercises))
        made.pop("files", None)

    def files():
        if "files" not in made:
            made["files"] = handout_files(made["assignment"])
        return made["files"]

    monkeypatch.setattr(work, "handout", files)
    monkeypatch.setattr(work, "_assignment", lambda: made["assignment"])
    assign(EXERCISES)
    return assign


def typed(exercises, files=None):
    return {"exercises": exercises, "files": files or {}}


def zipped(files):
    with ZipFile(packed := io.BytesIO(), "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return base64.b64encode(packed.getvalue()).decode()


def downloaded(saved):
    with ZipFile(io.BytesIO(base64.b64decode(work.download(saved)["zip"]))) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def passed(files, exercises=EXERCISES):
    return {result.name for result in check_here(files, exercises) if result.score}


def released(folder):
    with ZipFile(Path(__file__).parent.parent / "released/workspaces_format_1.zip") as archive:
        return {n: archive.read(n) for n in archive.namelist() if n.startswith(f"{folder}/")}


def words(text):
    return sorted(text.split())


def test_every_exercise_goes_from_its_editor_into_a_download_and_back():
    editors = {}
    for exercise in LIBRARY_EXERCISES:
        heading = code_of(work.handout()[exercise.file], exercise.name).rpartition("\n")[0]
        editors[exercise.name] = f"{heading}\n{indent(BEGINNER[exercise.name].strip(), '    ')}"
    files = downloaded(typed(editors))
    assert passed(files) == set(editors)
    assert work.load(zipped(files)) == {**typed(editors), "notes": []}


def test_imports_and_helpers_go_with_their_exercise():
    saved = typed({"Vector.norm": NORM, "Vector.dot": DOT})
    assert work.check(saved, "Vector.norm")["status"] == "passed"
    files = downloaded(saved)
    assert passed(files) == {"Vector.norm", "Vector.dot"}
    loaded = work.load(zipped(files))
    assert not loaded["files"]
    assert words(loaded["exercises"]["Vector.norm"]) == words(NORM)
    assert loaded["exercises"]["Vector.dot"] == DOT


@pytest.mark.parametrize("code", [indent(DOT, "    "), DOT.replace("    ", "\t"), f"\n{DOT}\n\n"])
def test_code_may_be_pasted_with_any_indentation(code):
    assert work.check(typed({"Vector.dot": code}), "Vector.dot")["status"] == "passed"


def test_the_message_is_the_checkers_and_points_into_the_editor():
    saved = typed({"Vector.norm": NORM.replace("x * x", "x * y")})
    [result] = check_here(downloaded(saved), EXERCISES, only="Vector.norm")
    verdict = work.check(saved, "Vector.norm")
    assert (verdict["status"], verdict["message"]) == (result.status, result.message)
    assert "line 5 of this editor" in verdict["notes"][0]


@pytest.mark.parametrize("code", ["def norm(self:\n    é", "def length(self):\n    pass", "", "\0"])
def test_unreadable_code_costs_only_its_exercise_and_is_not_lost(code):
    saved = typed({"Vector.norm": code, "Vector.dot": DOT})
    assert work.check(saved, "Vector.norm")["status"] == "error"
    assert work.check(saved, "Vector.dot")["status"] == "passed"
    assert "Vector.norm" in work.download(saved)["notes"][0]
    assert passed(files := downloaded(saved)) == {"Vector.dot"}
    assert work.load(zipped(files))["exercises"] == saved["exercises"]


@pytest.mark.parametrize(("folder", "count"), [("beginner", 22), ("all", 0), ("chapters_1_10", 0)])
def test_a_format_1_workspace_loads_with_the_learners_work_and_no_other(folder, count):
    loaded = work.load(zipped(released(folder)))
    assert len(loaded["exercises"]) == count
    assert passed(downloaded(loaded)) == set(loaded["exercises"])


def test_bodies_with_an_old_releases_private_names_load_whole():
    assert len(work.load(zipped(released("own_bodies")))["exercises"]) == 22


def test_a_format_1_file_that_a_browser_has_kept_still_serves():
    path = "my_perceptron/vector.py"
    saved = typed({"Vector.dot": DOT}, {path: released("all")[f"all/{path}"].decode()})
    assert work.check(saved, "Vector.dot")["status"] == "passed"
    assert passed(downloaded(saved)) == {"Vector.dot"}


def test_all_else_in_a_zip_is_kept_or_named():
    files = downloaded(typed({"Vector.dot": DOT}))
    files["my_perceptron/vector.py"] += b"\n\nprint('my demo')\n"
    own = {
        "my_perceptron/tools.py": b"ONE = 1\n",
        "notes.txt": b"ask\n",
        "tests/test_me.py": b"#\n",
    }
    files |= {**own, "photo.jpg": b"\xff\xd8", "README.md": b"mine", "big.csv": b"1" * 300_000}
    loaded = work.load(zipped({f"week 1/{name}": data for name, data in files.items()}))
    assert all(name in " ".join(loaded["notes"]) for name in ["photo.jpg", "README.md", "big.csv"])
    again = downloaded(loaded)
    assert b"my demo" in again["my_perceptron/vector.py"] and own.items() <= again.items()


def test_a_zip_made_on_windows_or_a_mac_loads_the_same():
    files = downloaded(typed({"Vector.dot": DOT}))
    theirs = {
        "work\\" + name.replace("/", "\\"): b"\xef\xbb\xbf" + data.replace(b"\n", b"\r\n")
        for name, data in files.items()
    }
    theirs["work\\my_perceptron\\matrix.py"] = files["my_perceptron/matrix.py"].replace(
        b"\n", b" \n"
    )
    theirs |= {"__MACOSX/work/my_perceptron/._vector.py": b"\xff", "work/.DS_Store": b"\xff"}
    assert work.load(zipped(theirs)) == work.load(zipped(files))


def test_a_file_with_a_slip_in_it_loads_so_that_it_can_be_mended():
    files = downloaded(typed({"Vector.dot": DOT, "Vector.norm": NORM}))
    path = "my_perceptron/vector.py"
    loaded = work.load(zipped({path: files[path].replace(b"len(other):", b"len(other)")}))
    assert "len(other)\n" in loaded["exercises"]["Vector.dot"]
    assert work.check(loaded, "Vector.norm")["status"] == "passed"

    loaded = work.load(zipped({path: b"oops(\n" + files[path]}))
    assert f"cannot read {path}" in loaded["notes"][-1]
    assert b"oops(" in downloaded(loaded)[f"set_aside/{path}.txt"]


def test_work_outlives_a_change_of_assignment(assign):
    assign(exercises_in("1"))
    saved = typed({"Vector.norm": NORM, "Vector.dot": DOT})
    files = downloaded(saved)
    assert files["set_aside/Vector.dot.txt"].decode() == DOT
    files["my_perceptron/vector.py"] += b"\n\nMINE = 1\n"
    loaded = work.load(zipped(files))
    assign(EXERCISES)
    assert passed(downloaded(loaded)) == {"Vector.norm", "Vector.dot"}
    assert find_exercise("Vector.dot").file in loaded["files"]


@pytest.mark.parametrize(
    ("packed", "message"),
    [
        (base64.b64encode(b"not a zip").decode(), "cannot be read as a zip"),
        (zipped({"essay.txt": ""}), "no my_perceptron folder"),
        (zipped({"a/my_perceptron/x.py": "", "b/my_perceptron/x.py": ""}), "several workspaces"),
        (zipped({f"my_perceptron/{n}.py": "#" * 190_000 for n in range(6)}), "over 1 MB"),
    ],
    ids=["not a zip", "no workspace", "two", "too big"],
)
def test_a_zip_that_is_no_workspace_is_refused(packed, message):
    with pytest.raises(ValueError, match=message):
        work.load(packed)


@pytest.mark.parametrize(
    ("first", "second", "use"),
    [
        ("K = 1", "K = 2", "K"),
        ("def k(): return 1", "def k(): return 2", "k()"),
    ],
)
def test_a_name_with_two_meanings_in_one_file_is_refused(first, second, use):
    norm = f"{first}\n" + NORM.replace("x * x", f"x * x * {use}")
    saved = typed({"Vector.norm": norm, "Vector.dot": f"{second}\n{DOT}"})
    verdict = work.check(saved, "Vector.norm")
    assert (verdict["status"], verdict["tied"]) == ("error", ["Vector.dot"])
    assert "Rename" in verdict["message"] and "Rename" in work.download(saved)["notes"][0]
    saved["exercises"]["Vector.dot"] = f"{first}\n{DOT}"
    assert work.check(saved, "Vector.norm")["status"] == "passed"


def test_only_an_exercise_that_borrows_a_name_is_checked_again():
    saved = typed({"Vector.norm": NORM, "Vector.dot": DOT})
    assert work.check(saved, "Vector.norm")["tied"] == []
    saved["exercises"]["Vector.dot"] = DOT.replace("import math", "")
    assert work.check(saved, "Vector.norm")["tied"] == ["Vector.dot"]


def test_a_demo_is_noted_in_its_own_editor_and_stays_there():
    demo = "\nv = Vector([{}])\nprint(v)\n# ask about this"
    saved = typed({"Vector.dot": DOT + demo.format(1), "Vector.norm": NORM + demo.format(2)})
    saved["exercises"]["Vector.angle_to"] = "def angle_to(self, other):\n    return 0"
    verdict = work.check(saved, "Vector.dot")
    assert verdict["status"] == "passed" and "Line 7 of this editor" in verdict["notes"][0]
    assert not any("left out" in note for note in work.check(saved, "Vector.angle_to")["notes"])
    assert work.load(zipped(downloaded(saved)), saved) == {**saved, "notes": []}


def test_an_open_quote_is_placed_in_its_editor():
    verdict = work.check(
        typed({"Vector.__add__": 'def __add__(a, b):\n    """open'}), "Vector.__add__"
    )
    assert "line 2 of this editor" in verdict["notes"][0]
