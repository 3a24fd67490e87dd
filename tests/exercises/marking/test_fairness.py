"""A mark depends on what the code does, and on nothing else."""

import ast
import os
import subprocess
import sys
from random import Random

import pytest
from course import bodies_in, formulas_in
from course.beginner import BEGINNER, solutions
from course.work import failures, verdict, work

import perceptron_from_scratch
from perceptron_from_scratch.exercises import (
    EXERCISES,
    LIBRARY,
    LIBRARY_EXERCISES,
    Assignment,
    check,
    check_here,
    find_definition,
    find_exercise,
    handout_files,
)
from perceptron_from_scratch.exercises.marking import pool
from perceptron_from_scratch.exercises.source import with_body

SIGMOID = [find_exercise("sigmoid")]
posix = pytest.mark.skipif(sys.platform == "win32", reason="uses signals")

# Names that mean something else to the library, to Python or to the checker.
TEMPTING = [
    *(name for name in perceptron_from_scratch.__all__ if name.islower()),
    *["mul", "fsum", "refuse", "mismatch", "careful_norm", "_computed", "_entries", "cancels"],
    *["id", "input", "filter", "open", "os", "exit", "e", "pi", "x", "X", "TABLE", "main", "test"],
]
COMMENTS = ["open question", "import numpy", "raise NotImplementedError", ">>> 1", "é ✓", "os"]
DEMOS = [
    "print(1 / 0)",
    "answer = input()",
    "while True:\n    print('again')",
    "sum = Vector([1]) + Vector([2])\nprint(sum)",
    "max, len, range = 9, 8, 7",
    "for zip in [1, 2]:\n    print(zip)",
    "if __name__ == '__main__':\n    import doctest\n    doctest.testmod()",
    "import matplotlib.pyplot as plt\nplt.show()",
    "raise SystemExit",
]
CONSTANTS = [
    "{name} = {value}",
    "{name} = type({value})('{value}')",
    "def {spare}():\n    global {name}\n    {name} = {value}\n{spare}()",
    "{spare} = []\nfor _ in 'ab':\n    {spare}.append({value})\n{name} = {spare}[1]",
    "try:\n    from nowhere import {name}\nexcept ImportError:\n    {name} = {value}",
]


def restyled(source, exercises, bodies, random):
    """The file, solved, with its variables renamed, each body moved into a helper, its numbers
    made constants, and comments and demos added."""
    for exercise in exercises:
        source = with_body(source, exercise.name, bodies[exercise.name])
    tree, foot = ast.parse(source), []
    taken = {getattr(node, field, "") for node in ast.walk(tree) for field in ("id", "arg", "name")}
    taken |= {e.name for e in exercises}
    names = [name for name in dict.fromkeys(TEMPTING) if name not in taken]
    names = [
        name for name in names if name not in (e.name for e in EXERCISES if e.file == exercise.file)
    ]
    random.shuffle(names)
    for exercise in exercises:
        function = find_definition(tree, exercise.name)
        nodes = [node for line in function.body[1:] for node in ast.walk(line)]
        parameters = [arg.arg for arg in ast.walk(function.args) if isinstance(arg, ast.arg)]
        local = {n.id for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)}
        old = sorted(local | set(parameters))
        helper, constant, spare = names.pop(), names.pop(), names.pop()
        renamed = dict(zip(old, random.sample([*names, *(f"v{n}" for n in range(30))], len(old))))
        numbers = [n for n in nodes if isinstance(n, ast.Constant) and type(n.value) is int]
        for node in nodes:
            if isinstance(node, ast.Name):
                node.id = renamed.get(node.id, node.id)
        for node in random.sample(numbers, min(1, len(numbers))):
            foot.append(
                random.choice(CONSTANTS).format(name=constant, spare=spare, value=node.value)
            )
            node.__class__, node.id, node.ctx = ast.Name, constant, ast.Load()
        lines = ast.unparse(ast.Module(function.body[1:], [])).split("\n")
        lines = [f"{line}  # {random.choice(COMMENTS)}" for line in lines]
        heading = f"def {helper}({', '.join(renamed[name] for name in parameters)}):"
        foot.append("\n    ".join([heading, f'""">>> {helper}()"""', *lines]))
        function.body = ast.parse(f"return {helper}({', '.join(parameters)})").body
    return "\n\n".join([ast.unparse(tree), *foot, *random.sample(DEMOS, 3)]) + "\n"


@pytest.mark.parametrize("seed", range(8))
def test_a_right_solution_stays_right_in_any_style(seed):
    random, bodies = Random(seed), bodies_in(LIBRARY) if seed % 2 else solutions(EXERCISES)
    handout, files = handout_files(Assignment(EXERCISES)), {}
    for file in sorted({exercise.file for exercise in LIBRARY_EXERCISES}):
        exercises = [exercise for exercise in LIBRARY_EXERCISES if exercise.file == file]
        files[file] = restyled(handout[file], exercises, bodies, random).encode()
    failed = failures(check_here(files, formulas_in("all"), seed))
    assert {name: result.message for name, result in failed.items()} == {}


def test_a_helper_with_an_example_is_the_learners_own():
    helper = 'def loss(z, label):\n    """>>> loss(0, 1)"""\n'
    helper += "    return max(z, 0) - z * label + log1p(exp(-abs(z)))"
    assert verdict("cross_entropy", "return loss(weighted_sum, label)", backprop=helper).score


def test_a_helper_file_may_have_the_name_of_one_of_pythons():
    body = "import numbers\nassert isinstance(weighted_sum, numbers.Real)\n"
    body += "return numbers.sign(weighted_sum)"
    step = [find_exercise("step")]
    files = work({"step": body}, step) | {"numbers.py": b"def sign(z): return int(z > 0)"}
    assert failures(check_here(files, step)) == {}


@pytest.mark.parametrize(
    "damage",
    [
        "import math\nmath.exp = math.log = lambda x: 1",
        "import math\ndel math.exp",
        "import math\nmath.e = 3",
        "global log\nlog = abs",
        "Vector.dot = Vector.__len__ = None",
        "import sys\nsys.setrecursionlimit(len(__import__('inspect').stack(0)) + 3)",
    ],
)
def test_what_one_exercise_replaces_costs_no_other(damage):
    bodies = {
        "sigmoid": f"{damage}\nreturn 0",
        "logit": "if not 0 < output < 1: raise ValueError\nreturn log(output / (1 - output))",
        "cross_entropy": "import math\nz = weighted_sum\n"
        "return max(z, 0) - z * label + math.log(1 + math.exp(-abs(z)), math.e)",
    }
    exercises = [exercise for exercise in EXERCISES if 11 <= exercise.chapter <= 21]
    assert list(failures(check(work(bodies), exercises))) == ["sigmoid"]


@pytest.mark.parametrize("guard", ["print('no'); exit()", "input()", "_require_sigmoid(output)"])
def test_however_a_guard_goes_wrong_the_partial_credit_is_kept(guard):
    result = verdict("logit", f"if not 0 < output < 1: {guard}\nreturn log(output / (1 - output))")
    assert (result.score, result.partial) == (0, True) and "`return`" not in result.message


def in_the_worker(monkeypatch, code):
    start = f"import {pool.__package__} as marking, os; {code}; main()"
    monkeypatch.setattr(pool, "_START", pool._START.replace("main()", start))


@pytest.mark.parametrize(
    "trouble",
    ["1 / 0", "os._exit(1)", "bytearray(10**12)", pytest.param("sum(iter(int, 1))", marks=posix)],
)
def test_feedback_never_changes_a_status(monkeypatch, trouble):
    code = "marking.backstops.CPU_SECONDS = 0; real = marking.verdict.explain; "
    code += "marking.verdict.explain = "
    code += f"lambda a, *r: {trouble} if a.exercise.name == 'step' else real(a, *r)"
    in_the_worker(monkeypatch, code)
    exercises = [find_exercise(name) for name in ["step", "sigmoid", "logit"]]
    step, sigmoid, logit = check(work({"step": "return 7", "sigmoid": "return 0"}), exercises)
    assert (step.status, step.draft) == ("failed", False)
    assert "Got:      7\nExpected: 1" in step.message
    assert sigmoid == check_here(work({"step": "return 7", "sigmoid": "return 0"}), SIGMOID)[0]
    assert logit.score


def test_an_edited_copy_that_would_hang_changes_no_status():
    body = "n = 100000000\ne = (1 + 1/n)**n\nreturn 1 / (1 + e**-weighted_sum)"
    [result] = check(work({"sigmoid": body}), SIGMOID)
    assert result.status == "failed" and "Expected:" in result.message


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="shares one core")
def test_a_starved_process_is_not_an_endless_loop(monkeypatch):
    core = f"os.sched_setaffinity(0, [{max(os.sched_getaffinity(0))}])"
    in_the_worker(monkeypatch, f"marking.backstops.WAITING_SECONDS = 1; {core}")
    slow = "import time\nwhile time.process_time() < 0.7: sum(range(100000))\n"
    rival = [sys.executable, "-c", f"import os; {core}\nwhile True: pass"]
    rivals = [subprocess.Popen(rival) for _ in range(3)]
    try:
        [result] = check(work({"sigmoid": slow + BEGINNER["sigmoid"]}), SIGMOID)
    finally:
        for process in rivals:
            process.kill()
            process.wait()
    assert result.message == ""


@pytest.mark.parametrize(
    "body", ["raise ValueError('\\x1b[2J')", "print('\\x1b[2J')", "return '\x1b[2J'"]
)
def test_an_escape_byte_stays_text(body):
    message = verdict("step", body).message
    assert "\\x1b[2J" in message and "\x1b" not in message
