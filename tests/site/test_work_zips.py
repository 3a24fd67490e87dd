"""A reader's work, from the editors to a download and back, with no browser."""

import base64
import csv
import json
from pathlib import Path
from random import Random
from zipfile import ZipFile

import pytest
from course.beginner import BEGINNER
from course.editors import DOT, NORM, downloaded, editor, on_a_site, passed, typed, zipped

from perceptron_from_scratch.exercises import EXERCISES, exercises_in, find_exercise
from perceptron_from_scratch.site.browser import work
from perceptron_from_scratch.site.browser.work.handout import handout

RELEASED = Path(__file__).parent.parent / "released"
VECTOR = "my_perceptron/vector.py"


@pytest.fixture(autouse=True)
def assign(monkeypatch, tmp_path):
    """Choose the site's exercises, which are all of them unless a test says otherwise."""
    on_a_site(monkeypatch, tmp_path)
    return lambda exercises: on_a_site(monkeypatch, tmp_path, exercises)


def loaded_from(files):
    """What a zip gives, as a page would keep it."""
    loaded = work.load(zipped(files))
    return typed(loaded["exercises"], loaded["files"])


def unrecorded(saved):
    """A workspace that has no record of what was typed, as one from a terminal has none."""
    return {name: data for name, data in downloaded(saved).items() if name != "browser.json"}


def released(folder):
    with ZipFile(RELEASED / "workspaces_format_1.zip") as archive:
        return {n: archive.read(n) for n in archive.namelist() if n.startswith(f"{folder}/")}


def words(text):
    return sorted(text.split())


def test_imports_and_helpers_go_with_their_exercise():
    saved = typed({"Vector.norm": NORM, "Vector.dot": DOT})
    assert work.check(saved, "Vector.norm")["status"] == "passed"
    files = unrecorded(saved)
    assert passed(files) == {"Vector.norm", "Vector.dot"}
    loaded = work.load(zipped(files))
    assert not loaded["files"]
    assert words(loaded["exercises"]["Vector.norm"]) == words(NORM)
    assert loaded["exercises"]["Vector.dot"] == DOT


@pytest.mark.parametrize("code", ["def norm(self:\n    é", "def length(self):\n    pass", "", "\0"])
def test_unreadable_code_costs_only_its_exercise_and_is_not_lost(code):
    saved = typed({"Vector.norm": code, "Vector.dot": DOT})
    assert work.check(saved, "Vector.norm")["status"] == "error"
    assert work.check(saved, "Vector.dot")["status"] == "passed"
    assert "Vector.norm" in work.download(saved, {})["notes"][0]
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
    assert f"{path} is not used, as Python cannot read it" in loaded["notes"][-1]
    assert b"oops(" in downloaded(loaded)[f"set_aside/{path}.txt"]


@pytest.mark.parametrize("text", ["oops(", "class Vector: pass"])
def test_a_file_that_cannot_hold_its_exercises_is_set_aside_and_comes_back(text):
    files = downloaded(saved := typed({"Vector.dot": DOT}, {VECTOR: text}))
    assert passed(files) == {"Vector.dot"} and loaded_from(files) == saved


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


def test_every_exercise_goes_from_its_editor_into_a_download_and_back():
    saved = typed({name: editor(name, body) for name, body in BEGINNER.items()})
    assert passed(downloaded(saved)) == set(BEGINNER)
    assert loaded_from(downloaded(saved)) == loaded_from(unrecorded(saved)) == saved


SIGMOID = "def sigmoid(z):\n    return exp(min(z, 0)) / (1 + exp(-abs(z)))"
HELPED = "def sigmoid(z):\n    return 0\n\ndef sigmoid_slope(p):\n    return p * (1 - p)"


@pytest.mark.parametrize(
    "editors",
    [
        {"Vector.dot": f"# mine\n{DOT}\n\nprint(Vector([1]).dot(Vector([2])))\n\n"},
        {"Vector.norm": NORM, "Vector.dot": f"{DOT} + 0 * square(2)"},
        {"sigmoid": SIGMOID, "sigmoid_slope": HELPED},
    ],
    ids=["a comment and a test line", "a shared helper", "a helper named sigmoid"],
)
def test_what_is_around_a_function_stays_in_its_editor(editors):
    files = downloaded(typed(editors))
    assert loaded_from(files) == typed(editors) and passed(files) == set(editors)


def test_notes_in_an_unsolved_docstring_are_kept():
    saved = typed({"step": handout().blank("step").replace("give 0.", "give 0. ASK WHY")})
    assert loaded_from(downloaded(saved)) == saved
    assert "ASK WHY" in loaded_from(unrecorded(saved))["files"]["my_perceptron/activations.py"]


def test_cells_are_in_the_download():
    cells = {"01_vectors:eb56f355-1": "print('σ')\n", "04_dot_product:try-1": ""}
    assert work.load(zipped(downloaded(typed({}), cells)))["cells"] == cells


def test_a_change_made_elsewhere_is_loaded_and_the_rest_is_as_it_was_typed():
    dot = f"# mine\n{DOT}\n\nprint('demo')"
    saved = typed({"Vector.norm": NORM + "\n\n", "Vector.dot": dot, "sigmoid": SIGMOID + " "})
    files = downloaded(saved)
    files[VECTOR] = files[VECTOR].replace(b"different lengths", b"no")
    saved["exercises"]["Vector.dot"] = dot.replace("different lengths", "no")
    assert loaded_from(files) == saved

    files[VECTOR] = files[VECTOR].replace(b"x * x", b"x ** 2")
    loaded = loaded_from(files)
    assert "x ** 2" in loaded["exercises"]["Vector.norm"]
    assert passed(downloaded(loaded)) == set(saved["exercises"])


def test_code_that_was_set_aside_can_be_mended_elsewhere_or_written_afresh():
    files = downloaded(typed({"Vector.dot": "def dot("}))
    mended = files | {"set_aside/Vector.dot.txt": DOT}
    assert loaded_from(mended) == typed({"Vector.dot": DOT})
    afresh = files | {VECTOR: downloaded(typed({"Vector.dot": DOT}))[VECTOR]}
    assert loaded_from(afresh) == typed(
        {"Vector.dot": DOT}, {"set_aside/Vector.dot.txt": "def dot("}
    )


@pytest.mark.parametrize(
    "change", [{"format": 2}, {"cells": {"a": 1}}, {"files": {"../a.py": ""}}, {"exercises": []}]
)
def test_a_record_that_cannot_be_used_is_named_and_the_files_are_loaded(change):
    files = downloaded(saved := typed({"Vector.dot": DOT}))
    files["browser.json"] = json.dumps(json.loads(files["browser.json"]) | change)
    assert loaded_from(files) == saved and "browser.json" in work.load(zipped(files))["notes"][0]


def test_a_download_comes_back_however_large():
    saved = typed({"step": "#" * 1_500_000}, {"notes.txt": "a" * 300_000})
    assert loaded_from(downloaded(saved)) == saved


AROUND = [
    "import math",
    "from math import sqrt as root",
    "from __future__ import annotations",
    "# a note, σ",
    "K = 1",
    "K = 2",
    "def test():\n    return K",
    "def test():\n    assert False",
    "def helper(self):\n    return 1",
    "def sum(items):\n    return 0",
    "def sigmoid(z):\n    return 0",
    "def dot(self, other):\n    return 0",
    "class Vector:\n    pass",
    "print(step(3))",
    'if __name__ == "__main__":\n    print(1)',
    '"""a\nb"""',
    "",
]
SCRAPS = ["(", '"""', "\\", "\t", "  ", "\r", "\r\n", "\0", "\f", "\u2028", "\ud800", "\ufeff", "é"]


def any_text(name, random):
    """A right answer with things around it, which is sometimes indented, wrong or spoilt."""
    body = random.choice([BEGINNER[name]] * 4 + ["return K", "return math.pi"])
    parts = [editor(name, body), *random.sample(AROUND, random.randrange(4))]
    random.shuffle(parts)
    text = "\n".join(parts) + random.choice(["", "\n", "\n\n  "])
    if random.random() < 0.15:
        text = "\n".join(f"    {line}" for line in text.split("\n"))
    if random.random() < 0.25:
        place = random.choice([0, len(text), random.randrange(len(text))])
        text = text[:place] + random.choice(SCRAPS) + text[place:]
    return text


def any_work(random):
    names = [e.name for e in exercises_in("1-7,11") if e.name in BEGINNER]
    return typed({name: any_text(name, random) for name in random.sample(names, 4)})


def test_any_text_survives_download_and_load():
    for seed in range(40):
        saved, cells = any_work(Random(seed)), {"page:1": any_text("step", Random(seed))}
        loaded = work.load(work.download(saved, cells)["zip"])
        assert loaded == {**saved, "cells": cells, "notes": []}, seed


def test_the_page_and_grade_agree_on_any_text(assign, command, tmp_path):
    assert command("start", tmp_path / "handout", "--chapters", "1-11")[0] == 0
    assign(exercises_in("1-11"))
    (tmp_path / "class").mkdir()
    on_the_page = {}
    for seed in range(12):
        saved = any_work(Random(seed))
        packed = work.download(saved, {})["zip"]
        (tmp_path / "class" / f"s{seed}.zip").write_bytes(base64.b64decode(packed))
        statuses = {name: work.check(saved, name)["status"] for name in saved["exercises"]}
        on_the_page[f"s{seed}"] = {name for name in statuses if statuses[name] == "passed"}
    options = ["--assignment", tmp_path / "handout", "--out", tmp_path / "marks"]
    assert command("grade", tmp_path / "class", *options)[0] == 0
    with (tmp_path / "marks" / "grades.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = {next(iter(row.values())): row for row in csv.DictReader(file)}
    graded = {s: {e.name for e in EXERCISES if row.get(e.name) == "1"} for s, row in rows.items()}
    assert graded == on_the_page
    assert 12 < sum(map(len, graded.values())) < 36  # of 48, so both outcomes are tried
