"""Running and checking a reader's exercises, with no browser."""

import json
import re
from textwrap import indent

import pytest
from course.beginner import BEGINNER, solutions
from course.editors import DOT, NORM, downloaded, editor, on_a_site, passed, typed

from perceptron_from_scratch import Vector, step
from perceptron_from_scratch.exercises import EXERCISES, check_here
from perceptron_from_scratch.site.browser import answer, work

STEP = "def step(z):\n    return 7"


@pytest.fixture(autouse=True)
def site(monkeypatch, tmp_path):
    on_a_site(monkeypatch, tmp_path)


def run(name, code, **others):
    """What it printed, and its error."""
    events, request = [], {"name": "work.run", "values": [typed({name: code} | others), name]}
    outcome = json.loads(answer(json.dumps(request), events.append))["value"]
    return "".join(json.loads(event)["printed"] for event in events), outcome["error"]


def test_run_runs_the_editor_as_typed_and_shows_all_that_it_prints():
    code = f"{STEP}\nprint(step(3))\nfor n in range(99):\n    print(n)\nstep(1) + 1"
    assert run("step", code) == ("7\n" + "".join(f"{n}\n" for n in range(99)) + "8\n", "")
    assert run("step", f"{STEP}\nif __name__ == '__main__':\n    print(step(0))") == ("7\n", "")
    assert step(3) == 1


def test_run_puts_the_readers_method_in_the_librarys_class_for_a_while():
    code = NORM.replace("x * x", "x") + "\nv = Vector([7, 9])\nprint(v.norm(), norm(v), v.dot(v))"
    assert run("Vector.norm", code) == ("4.0 4.0 130.0\n", "")
    assert Vector([3, 4]).norm() == 5


def test_the_library_never_answers_for_a_function_that_the_editor_lacks():
    printed, error = run("step", "def stop(z):\n    return 7\nprint(step(3))")
    assert not printed and "does not define step" in error


def test_every_stubs_example_can_be_run_as_it_is_offered():
    for name in [exercise.name for exercise in EXERCISES if not exercise.parts]:
        outcome = work.run(typed({}), name)
        blank = work.handout.handout().blank(name)
        _, error = run(name, blank + "\n" + re.sub("(?m)^    ", "", outcome["example"]))
        assert not outcome["error"] and "NotImplementedError" in error, (name, error)


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("return 1 / 0", "Line 4: Vector([1]).norm()\nLine 3: return 1 / 0\nZeroDivisionError"),
        ("return square(1)", "Line 2 in the editor of Vector.dot: return x.y\nAttributeError"),
        ("return (", "Line 3: return (\nPython cannot read this"),
        ("input()", "cannot wait for typing"),
        ("while True: print(1)", "more than the page can show"),
        ("exit()", "exit()"),
        ("import perceptron_from_scratch", "which is the solution"),
    ],
)
def test_an_error_in_a_run_is_told_in_the_editors_lines(body, words):
    code = f"# mine\ndef norm(self):\n    {body}\nVector([1]).norm()"
    dot = f"def square(x):\n    return x.y\n{DOT}"
    error = run("Vector.norm", code, **{"Vector.dot": dot})[1]
    assert words in error and ".py" not in error


@pytest.mark.parametrize("code", [indent(DOT, "    "), DOT.replace("    ", "\t"), f"\n{DOT}\n\n"])
def test_code_may_be_pasted_with_any_indentation(code):
    assert work.check(typed({"Vector.dot": code}), "Vector.dot")["status"] == "passed"


def test_the_message_is_the_checkers_with_the_editors_line_numbers():
    saved = typed({"Vector.norm": NORM.replace("x * x", "x * y")})
    [result] = check_here(downloaded(saved), EXERCISES, only="Vector.norm")
    verdict = work.check(saved, "Vector.norm")
    message = result.message.replace(f"{result.place.file}, line {result.place.line}", "Line 5")
    assert (verdict["status"], verdict["message"]) == (result.status, message)


def test_a_line_that_feedback_names_is_the_editors_and_one_that_is_printed_is_left_alone():
    for code, numbers in {
        f"# mine\n{STEP}\ndef step(z): pass": {"2", "4"},
        "def step(z):\n    print('line 11')\n    return 7": {"1", "11"},
    }.items():
        message = work.check(typed({"step": code}), "step")["message"]
        assert set(re.findall(r"(?i)line (\d+)", message)) == numbers and ".py" not in message


def test_an_open_quote_is_placed_in_its_editor():
    verdict = work.check(typed({"step": 'def step(z):\n    """open'}), "step")
    assert verdict["status"] == "error" and verdict["message"].startswith("Line 2: ")


def test_an_untouched_exercise_names_no_file():
    verdict = work.check(typed({}), "step")
    assert verdict["status"] == "not_started" and ".py" not in verdict["message"]


def test_helpers_with_one_name_cost_nothing_unless_they_are_used():
    saved = typed(
        {"Vector.norm": f"def test(): return 1\n{NORM}", "Vector.dot": f"def test(): ...\n{DOT}"}
    )
    for name in saved["exercises"]:
        verdict = work.check(saved, name)
        assert (verdict["status"], verdict["notes"]) == ("passed", [])


@pytest.mark.parametrize(
    ("first", "second", "use"),
    [("K = 1", "K = 2", "K"), ("def k(): return 1", "def k(): return 2", "k()")],
)
def test_a_name_with_two_meanings_is_marked_as_in_the_download_and_explained(first, second, use):
    norm = f"{first}\n" + NORM.replace("x * x", f"x * x * {use}")
    saved = typed({"Vector.norm": norm, "Vector.dot": f"{second}\n{DOT}"})
    verdict = work.check(saved, "Vector.norm")
    assert verdict["status"] == "failed" and passed(downloaded(saved)) == {"Vector.dot"}
    assert "editor of Vector.dot" in verdict["notes"][0]


def test_a_helper_does_not_take_the_place_of_another_exercise():
    saved = typed({"step": STEP.replace("7", "int(z > 0)"), "logit": f"{STEP}\ndef logit(p): 1"})
    assert work.check(saved, "step")["status"] == "passed"
    assert "`step` has an editor of its own" in work.check(saved, "logit")["notes"][0]


def test_a_result_says_which_names_it_depends_on():
    saved = typed({"Vector.norm": NORM, "Vector.dot": DOT})
    assert not {"math", "square"} & set(work.check(saved, "Vector.dot")["depends"]["words"])
    saved["exercises"] = {
        "Vector.norm": NORM.replace("x * x", "x**POWER"),
        "Vector.dot": DOT.replace("import math", "") + " + 0 * square(1)",
    }
    assert {"math", "square", "POWER"} <= set(work.check(saved, "Vector.dot")["depends"]["words"])


def test_an_exercise_with_no_editor_is_marked_on_its_parts():
    parts = ["accuracy", "gradients", "descend"]
    saved = typed({name: editor(name, BEGINNER[name]) for name in parts})
    verdict = work.check(saved, "any_network")
    assert work.started(saved) == [*parts, "any_network"]
    assert verdict["status"] != "passed" and "in the editor of" in verdict["message"]
    assert set(parts) <= set(verdict["depends"]["words"])
    bodies = solutions(EXERCISES)
    saved = typed({name: editor(name, bodies[name]) for name in parts} | {"any_network": ""})
    assert work.check(saved, "any_network")["status"] == "passed"
    assert "any_network" in passed(downloaded(saved)) and not work.download(saved, {})["notes"]


def test_a_body_typed_in_one_of_the_other_files_is_marked_and_moves_to_its_editor():
    path = "my_perceptron/activations.py"
    saved = typed({}, {path: (code := STEP.replace("7", "int(z > 0)"))})
    assert "step" in work.started(saved) and passed(downloaded(saved)) == {"step"}
    verdict = work.check(saved, "step")
    assert (verdict["status"], verdict["text"]) == ("passed", code)
    assert work.check(saved, "logit")["text"] is None


def test_a_newer_pythons_feature_is_noted_in_its_own_editor():
    dot = DOT + "\ndef unused(x):\n    return math.cbrt(x)"
    saved = typed({"Vector.norm": NORM, "Vector.dot": dot})
    verdict = work.check(saved, "Vector.dot")
    assert verdict["status"] == "passed" and "line 8 uses `math.cbrt`" in verdict["notes"][0]
    assert work.check(saved, "Vector.norm")["notes"] == []


def test_a_demo_is_noted_in_its_own_editor():
    saved = typed({"Vector.dot": f"{DOT}\nprint(1)", "Vector.norm": NORM})
    verdict = work.check(saved, "Vector.dot")
    assert verdict["status"] == "passed" and "leaves out line 7," in verdict["notes"][0]
    assert work.check(saved, "Vector.norm")["notes"] == []
