import csv
import io
import json
import os
import signal
import subprocess
import sys
import time
import zipfile
from pathlib import Path

import pytest
from course import files_with, reference_files, write_tree
from course.downloads import (
    UUID,
    edited,
    every_kind,
    inside,
    loose,
    ordinary_class,
    released,
    solved,
    todays,
    write_download,
    zipped,
)

from perceptron_from_scratch.exercises.catalogue import EXERCISES
from perceptron_from_scratch.exercises.handout.workspace import exercises_in
from perceptron_from_scratch.grading import files as limits
from perceptron_from_scratch.grading.canvas import read_names

RIGHT = reference_files()["activations.py"]
WRONG = files_with({"step": "return int(weighted_sum >= 0)"})["activations.py"]


def read_csv(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


@pytest.fixture
def assignment(tmp_path):
    """An assignment of one exercise, step."""
    files = {"assignment.json": '{"format": 1, "exercises": ["step"]}'}
    return write_tree(tmp_path / "assignment", files)


@pytest.fixture
def grade(tmp_path, command, assignment):
    """Grade a zip of these files. Gives each student's score, and the summary."""

    def run(files, *options, handout=assignment):
        (tmp_path / "class.zip").write_bytes(zipped(files))
        out = tmp_path / "out"
        arguments = tmp_path / "class.zip", "--out", out, *["--assignment", handout] * bool(handout)
        status, printed = command("grade", *arguments, *options)
        assert status == 0, printed
        scores = {row["student"]: float(row["score"]) for row in read_csv(out / "grades.csv")}
        return scores, (out / "summary.md").read_text(encoding="utf-8")

    return run


def section(summary, heading):
    return summary.partition(f"## {heading}")[2].partition("\n## ")[0]


@pytest.mark.slow
@pytest.mark.parametrize("layout", ["folders", "Canvas", "Moodle"])
def test_every_kind_of_submission_gets_exactly_the_expected_score(tmp_path, command, layout):
    week = exercises_in("1-10")
    people = {
        person.last: person for person in every_kind() + ordinary_class(16, todays(week), week)
    }
    download = write_download(tmp_path / "download", layout, people.values())
    handout = write_tree(tmp_path / "set", todays(week))
    options = "--out", tmp_path / "out", "--assignment", handout, "--points", 60, "--seed", 4
    assert command("grade", download, *options)[0] == 0

    rows = read_csv(tmp_path / "out/grades.csv")
    summary = (tmp_path / "out/summary.md").read_text(encoding="utf-8")
    assert list(rows[0])[:5] == ["student", "id", "late", "score", "max_score"]
    assert len(list((tmp_path / "out/feedback").iterdir())) == len(people)
    assert summary.index("## ") == summary.index("## Students to look at")
    look_at = section(summary, "Students to look at").splitlines()
    for row in rows:
        person = people.pop(row["student"].replace("Zoë", "").strip())
        assert {e.name for e in week if row[e.name] == "1"} == person.passes, person.last
        assert (float(row["score"]), row["max_score"]) == (5 * len(person.passes), "60")
        assert row["id"] == ("" if layout == "folders" else str(person.id))
        assert (row["late"] == "yes") == (layout == "Canvas" and person.id % 5 == 0)
        title = f"- `{row['student']}" + (f" ({row['id']}):" if row["id"] else ":")
        said = "".join(line for line in look_at if line.startswith(title))
        assert person.flag in said and bool(said) == bool(person.flag), person.last
    assert not people
    assert all(kind in section(summary, "Notes on") for kind in ["input", "demo", "plot"])


@pytest.mark.parametrize("named", [True, False])
def test_format_1_workspaces_keep_their_marks_and_their_total(grade, tmp_path, named):
    slip = edited(released("own_bodies"), {"step": "return int(weighted_sum >= 0)"})
    tampered = {"assignment.json": '{"format": 1, "exercises": ["step"]}'}
    sent = {name: released(name) for name in ["beginner", "own_bodies", "all"]}
    sent |= {"slip": slip, "tampered": released("own_bodies") | tampered, "new": todays()}
    files = {}
    for name, workspace in sent.items():
        files |= inside(name, workspace) | inside(f"{name} loose", loose(workspace))
    scores, summary = grade(files, handout=named and write_tree(tmp_path / "set", released("all")))
    expected = {"beginner": 22, "own_bodies": 22, "slip": 21, "tampered": 22, "all": 0, "new": 0}
    assert scores == expected | {f"{name} loose": score for name, score in expected.items()}
    assert {row["max_score"] for row in read_csv(tmp_path / "out/grades.csv")} == {"22"}
    assert "own_bodies loose: 22 of 22" in section(summary, "Bodies identical")


@pytest.mark.parametrize("chapters", ["1-10", "11-19", "9-12", "21", "1-19", "1-28", None])
def test_only_the_students_own_work_in_an_old_handout_scores(grade, tmp_path, chapters):
    wanted = exercises_in(chapters or "1-23")
    files, expected = {}, {}
    for week in ["1-10", "11-19"]:
        blank = released(f"chapters_{week.replace('-', '_')}")
        done = solved(blank, exercises_in(week))
        for name, workspace in [(f"blank {week}", blank), (f"done {week}", done)]:
            files |= inside(name, workspace) | inside(f"{name} loose", loose(workspace))
            score = len({*wanted} & {*exercises_in(week)}) * (workspace is done)
            expected |= {name: score, f"{name} loose": score}
        files |= inside(f"both/{week}", done)
    expected["both"] = len({*wanted} & {*exercises_in("1-19")})
    handout = chapters and write_tree(tmp_path / "set", todays(wanted))
    assert grade(files, handout=handout)[0] == expected


def test_with_no_assignment_a_new_handout_has_every_exercise(grade, tmp_path):
    grade(inside("a", todays()) | inside("b", loose(todays())) | {"c/": ""}, handout=None)
    totals = {row["max_score"] for row in read_csv(tmp_path / "out/grades.csv")}
    assert totals == {str(len(EXERCISES))}


def test_points_and_partial_credit(grade, tmp_path):
    week = exercises_in("4")
    files = todays(week)
    assignment = json.loads(files["assignment.json"])
    assignment |= {"points": {"Vector.dot": 5}, "partial_credit": 0.5}
    handout = write_tree(tmp_path / "set", files | {"assignment.json": json.dumps(assignment)})
    right = solved(files, week)
    unguarded = edited(right, {"Vector.dot": "return sum(a * b for a, b in zip(self, other))"})
    wrong = edited(right, {"Vector.dot": "return 1"})
    sent = inside("a", right) | inside("b", unguarded) | inside("c", wrong)
    assert grade(sent, handout=handout)[0] == {"a": 7, "b": 4.5, "c": 2}
    assert [row["Vector.dot"] for row in read_csv(tmp_path / "out/grades.csv")] == ["1", "0.5", "0"]
    assert "Vector.dot: failed (2.5 of 5" in (tmp_path / "out/feedback/b.txt").read_text("utf-8")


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
    assert (entry.name, entry.user, entry.attachment, entry.file) == reading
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
    assert scores == {"liwei": 0, "team_1": 1, "anon": 1, "kimjo": 0, "oseiama": 0}
    assert "text.html" in section(summary, "Students to look at")
    assert "oseiama (104)" in section(summary, "Not in feedback.zip")
    with zipfile.ZipFile(tmp_path / "out/feedback.zip") as archive:
        anonymous, script, packed = names = archive.namelist()
        assert all(line[0] == "#" for line in archive.read(script).decode().splitlines())
        assert b"Score: 0 of 1" in archive.read(script) and b"1 of 1" in archive.read(anonymous)
        assert b"1 of 1" in zipfile.ZipFile(io.BytesIO(archive.read(packed))).read("feedback.txt")
    prefixes = ["anon_x7Q_9004_", "liwei_LATE_101_9002_", "team_1_102_9003_"]
    assert [name.partition("feedback.")[0] for name in names] == prefixes


@pytest.mark.parametrize("excel", [True, False])
def test_excel_gets_a_byte_order_mark_on_request(command, tmp_path, assignment, excel):
    folder = write_tree(tmp_path / "class", {"Zoë/activations.py": RIGHT})
    options = "--out", tmp_path / "out", "--assignment", assignment, *["--excel"] * excel
    command("grade", folder, *options)
    assert (tmp_path / "out/grades.csv").read_text("utf-8").startswith("\ufeff" * excel + "student")
    assert ("--excel" in (tmp_path / "out/summary.md").read_text("utf-8")) != excel


@pytest.mark.parametrize(
    ("folders", "scores"),
    [
        (["week1", "week2"], {"top": 1}),
        (["mine", "old"], {"top": 1}),
        (["hw1_ama", "hw1_wei"], {"hw1_ama": 1, "hw1_wei": 0}),
        (["101", "102"], {"101": 1, "102": 0}),
    ],
)
def test_a_lone_folder_may_be_one_student_or_the_class(grade, folders, scores):
    files = {f"top/{name}/activations.py": text for name, text in zip(folders, [RIGHT, WRONG])}
    assert grade(files)[0] == scores


def test_a_fault_of_the_machine_is_not_a_students_zero(tmp_path, command, monkeypatch):
    monkeypatch.setattr(sys, "executable", str(tmp_path / "no python"))
    folder = write_tree(tmp_path / "class", {"a/activations.py": RIGHT})
    status, printed = command("grade", folder, "--out", tmp_path / "out")
    assert status == 2 and "no python" in printed and not read_csv(tmp_path / "out/grades.csv")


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


def test_a_grown_workspace_scores_only_what_was_done(grade, tmp_path, command):
    first, second = exercises_in("1-10"), exercises_in("11-19")
    folder = write_tree(tmp_path / "mine", solved(released("chapters_1_10"), first))
    assert command("start", folder, "--chapters", "11-19", "--add")[0] == 0
    paths = [path for path in folder.rglob("*") if path.is_file()]
    grown = {path.relative_to(folder).as_posix(): path.read_text("utf-8") for path in paths}
    sent = {"grown": grown, "done": solved(grown, second)}
    files = {}
    for name, workspace in sent.items():
        files |= inside(name, workspace) | inside(f"{name} loose", loose(workspace))
    scores, _ = grade(files, handout=write_tree(tmp_path / "set", todays(first + second)))
    assert scores == {"grown": 12, "grown loose": 12, "done": 18, "done loose": 18}


def test_too_many_copies_are_reported(grade):
    files = {f"a/activations ({n}).py": f"{WRONG}# {n}" for n in range(45)}
    assert "only 40 were tried" in section(grade(files)[1], "Students to look at")


@pytest.mark.parametrize(
    ("path", "student"),
    [
        ("a b/activations.py", "a b"),
        ("ab_12_34_activations-1.py", "ab"),
        ("LATE_anon_x7Q_34_activations.py", "anon"),
        ("A B_12_assignsubmission_file_/activations.py", "A B"),
        ("A B_12_assignsubmission_file_activations.py", "A B"),
        ("submissions/ab_12_34_activations.py", "ab"),
        ("a b\\my_perceptron\\activations.py", "a b"),
    ],
)
def test_each_form_of_name(grade, path, student):
    assert grade({path: RIGHT})[0] == {student: 1}


def test_nothing_is_dropped_in_silence(grade):
    files = {"a/activations.py": RIGHT, "a/essay.pdf": "", "stray.py": "", "b/": ""}
    scores, summary = grade(files | {"c.zip": "not a zip", "d/work.rar": ""})
    assert scores == {"a": 1, "b": 0, "c": 0, "d": 0}
    for words in ["essay.pdf", "stray.py", "b: No activations.py", "c.zip cannot be", "work.rar"]:
        assert words in summary


def test_a_students_tests_and_settings_have_no_effect(grade):
    cheat = "import os; os._exit(0)"
    extras = ["conftest.py", "tests/test_activations.py", "sitecustomize.py", "json.py", "math.py"]
    files = {f"{who}/{name}": cheat for who in "ab" for name in extras}
    scores, _ = grade(files | {"a/activations.py": RIGHT, "b/activations.py": WRONG})
    assert scores == {"a": 1, "b": 0}


def test_bad_archives_cost_only_their_sender(grade, tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "MAX_UNPACKED_BYTES", 5 * limits.MEGABYTE)
    nested = {"activations.py": RIGHT}
    for _ in range(limits.MAX_NESTING):
        nested = {"inner.zip": zipped(nested)}
    outside = tmp_path / "escaped.py"
    scores, summary = grade(
        {
            "nested/inner.zip": nested["inner.zip"],
            "too deep.zip": zipped(nested),
            "bomb.zip": zipped({"activations.py": RIGHT, "zeros": bytes(6_000_000)}),
            "long/activations.py": RIGHT + "#" * 1_000_000,
            "climber.zip": zipped(
                {"activations.py": RIGHT, str(outside): "", "../" * 20 + str(outside): ""}
            ),
        }
    )
    assert scores == {"nested": 1, "too deep": 0, "bomb": 0, "long": 0, "climber": 1}
    for words in ["may nest 3 deep", "unpacks to more than", "larger than 1 MB"]:
        assert words in summary
    assert not outside.exists()


def test_students_code_sees_a_minimal_environment(grade, monkeypatch):
    monkeypatch.setenv("COURSE_TOKEN", "secret")
    body = "import os\nreturn int(weighted_sum > 0 and 'COURSE_TOKEN' not in os.environ)"
    assert grade({"a/activations.py": files_with({"step": body})["activations.py"]})[0] == {"a": 1}


def test_names_stay_text(grade, tmp_path):
    scores, summary = grade({"=1+1/activations.py": RIGHT, "<b>x/essay.pdf": ""})
    assert scores == {"'=1+1": 1, "<b>x": 0}
    assert "`<b>x: " in summary


def test_feedback_and_summary_name_the_mistakes(grade, tmp_path):
    people = {"a": WRONG, "b": WRONG, "c": RIGHT}
    _, summary = grade({f"{who}/activations.py": text for who, text in people.items()}, "--seed", 9)
    for words in ["2 of 3 fire at exactly zero", "1 of 3 (33%)", "Seed: 9", "pass_rates.png"]:
        assert words in summary
    assert (tmp_path / "out/pass_rates.png").read_bytes().startswith(b"\x89PNG")
    feedback = (tmp_path / "out/feedback/a.txt").read_text(encoding="utf-8")
    assert "step(0" in feedback and "you fire at exactly zero" in feedback


def test_a_regrade_repeats_exactly(tmp_path, command):
    people = ordinary_class(4, released("all"), exercises_in("1-23"))
    download = write_download(tmp_path / "class", "Moodle", people)
    runs = []
    for out in (tmp_path / "first", tmp_path / "second"):
        command("grade", download, "--out", out, "--seed", 5)
        runs.append({path.name: path.read_bytes() for path in out.rglob("*.*")})
    assert len(runs[0]) == 8 and runs[0] == runs[1]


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


def running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    except OSError:
        return False


def family(pid):
    lists = Path(f"/proc/{pid}/task").glob("*/children")
    return [
        pid,
        *(p for path in lists for child in path.read_text().split() for p in family(child)),
    ]


@pytest.mark.skipif(sys.platform != "linux", reason="sends signals, and looks in /proc")
@pytest.mark.parametrize("how", ["SIGINT", "SIGTERM", "SIGHUP", "SIGKILL"])
def test_a_stopped_run_keeps_its_results_and_leaves_nothing(tmp_path, assignment, how):
    asleep, scratch, out = tmp_path / "asleep", tmp_path / "scratch", tmp_path / "out"
    body = f"import os, time\nos.makedirs({str(asleep)!r}, exist_ok=True)\ntime.sleep(60)"
    slow = files_with({"step": body})["activations.py"]
    files = {"a/activations.py": RIGHT} | {f"z{n}/activations.py": slow for n in range(200)}
    arguments = write_tree(tmp_path / "class", files), "--out", out, "--assignment", assignment
    scratch.mkdir()
    window, terminal = os.openpty()
    grader = subprocess.Popen(
        [sys.executable, "-m", "perceptron_from_scratch", "grade", *arguments],
        env=os.environ | {"TMPDIR": str(scratch)},
        stdout=terminal,
        stderr=terminal,
        preexec_fn=lambda: [
            signal.signal(n, signal.SIG_DFL) for n in (signal.SIGINT, signal.SIGHUP)
        ],
        start_new_session=True,
    )
    os.close(terminal)
    while grader.poll() is None and not (asleep.exists() and read_csv(out / "grades.csv")):
        time.sleep(0.05)
    time.sleep(0.5)
    started = family(grader.pid)
    if how == "SIGHUP":
        os.close(window)
    for _ in range(5):  # as an impatient person would, and to all in the terminal's group
        os.killpg(grader.pid, getattr(signal, how))
        time.sleep(0.02)
    assert grader.wait() == (-9 if how == "SIGKILL" else 130)
    if how != "SIGHUP":
        os.close(window)

    assert [(row["student"], row["score"]) for row in read_csv(out / "grades.csv")] == [("a", "1")]
    if how != "SIGKILL":
        assert "z99" in section((out / "summary.md").read_text(), "Not graded")
    deadline = time.monotonic() + 10
    while any(map(running, started)) and time.monotonic() < deadline:
        time.sleep(0.05)
    assert len(started) > 1 and not any(map(running, started)) and not list(scratch.iterdir())
