"""Code outside the functions is run if they need it, and costs nothing if they do not."""

import pytest
from course.work import VECTORS, failures, verdict, work

from perceptron_from_scratch.exercises import check_here, find_exercise, notes_of


@pytest.mark.parametrize(
    "demo",
    [
        "input('Press Enter')",
        "name = input()",
        "NAME = sum(iter(int, 1))",
        "a = b = Vector([1])\nlen = zip = a + b\nprint(len)",
        "range = 5",
        "import math\nmath = 90",
        "print(Vector([1]).dot(Vector([1, 2])))",
        "import matplotlib.pyplot as plt\nplt.plot([1])\nplt.show()",
        "while True:\n    pass",
        "for entry in iter(int, 1):\n    total = entry",
        "import time\ntime.sleep(1000)",
        "import os\nos._exit(0)",
        "answer = sum(iter(int, 1))",
        "oops = 1 / 0",
        "    print(input())",
        "    answer = input()",
        "    print(Vector([3]).norm(), input())",
        "from .vector import Vector as V\nVector = V([1])",
        "for Vector in range(3):\n    print(Vector)",
        "def main():\n    input()\nmain()",
        "if __name__ == '__main__':\n    sqrt = None",
        "assert Vector([3, 4]).norm() == 6",
    ],
)
def test_code_outside_the_functions_costs_nothing_and_earns_a_note(demo):
    results = check_here(work(vector=demo), VECTORS)
    assert failures(results) == {}
    [note] = notes_of(results)
    assert (note.kind, note.file) == ("left_out", "my_perceptron/vector.py") and note.lines


@pytest.mark.parametrize(
    "setup",
    [
        "power = float('0.5')",
        "one = int('1')\npower = one / 2",
        "table = []\nfor n in range(3):\n    table.append(n / 4)\npower = table[2]",
        "try:\n    from nowhere import power\nexcept ImportError:\n    power = 0.5",
        "from dataclasses import dataclass\n@dataclass\nclass Half:\n"
        "    value: float\npower = Half(0.5).value",
        "from beside import power",
        "import math\npower = math.log(math.exp(0.5))\ndef f(xs): return [power for power in xs]",
        "table = {}\ndef fill():\n    table['p'] = 0.5\nfill()\npower = table['p']",
        "def fill(rows):\n    rows.append(0.5)\nrows = []\nfill(rows)\n[power] = rows",
        "def set_up():\n    global power\n    power = 0.5\ndef main():\n    set_up()\nmain()",
        "from math import e as power\npower = float('0.5')",
        "def half(): return 1\nhalf = (lambda f: lambda: f() / 2)(half)\npower = half()",
        "def loss(): return 1\nloss = (lambda f: lambda: f() / 2)(loss)\npower = loss()",
        "import numpy as np\npower = 0.5",
        "loss = id = float('0.5')\npower = loss * id * 2",
        "if __name__ == '__main__':\n    input()\nelse:\n    power = 0.5",
        "table = []\nsame = table\nsame.append(0.5)\n[power] = table",
        "table = {'p': []}\nrow = table['p']\nrow.append(0.5)\n[power] = table['p']",
        "class Mine:\n    all = []\n    all.append(0.5)\n[power] = Mine.all",
        "import enum\nclass Root(enum.Enum):\n    ONE = enum.auto()\n    TWO = enum.auto()\n"
        "power = 1 / Root['TWO'].value",
        "import typing\nclass Half(typing.NamedTuple):\n    n: int = int('2')\n"
        "power = 1 / Half()[0]",
        "    powers = []\n    powers.append(0.5)\npower = 0.5\ndef f(): return Vector.powers",
        "match [0.5]:\n    case [power]:\n        pass",
        "import sys\npower = len(sys.stdout.encoding) / 10",
        "import sys\nsetattr(Vector, 'half', 0.5)\npower = 0.5",
        "    @classmethod\n    def halves(cls): return cls([0.5])\n[power] = Vector.halves()",
        "    half = 1\nVector.half = Vector.half / 2\npower = Vector.half",
        "import sys\npower = sys.stdout.reconfigure(encoding='utf-8') or 0.5",
    ],
)
def test_what_the_functions_need_is_run(setup):
    bodies = {"Vector.norm": "return sum(x * x for x in self) ** power"}
    results = check_here(
        work(bodies, vector=setup) | {"beside.py": b"power = float('0.5')"}, VECTORS
    )
    assert failures(results) == {} and notes_of(results) == []


@pytest.mark.parametrize(
    ("setup", "words"),
    [
        ("import numpy as power", "NumPy"),
        ("power = input()", "input()"),
        ("power = 1 / 0", "ZeroDivisionError"),
    ],
)
def test_a_failed_line_costs_only_the_functions_that_need_it(setup, words):
    bodies = {"Vector.norm": "return sum(x * x for x in self) ** power"}
    [result] = failures(check_here(work(bodies, vector=setup), VECTORS)).values()
    assert result.name == "Vector.norm" and words in result.message and setup in result.message


def test_a_table_that_takes_too_long_to_fill_is_named():
    setup = "table = []\nfor n in range(10**6):\n    table.append(n)"
    [note] = verdict("step", "return int(weighted_sum > table[0])", activations=setup).notes
    assert f"Line {note.lines[0]} was stopped" in note.text


@pytest.mark.parametrize(
    ("name", "body", "setup"),
    [
        (
            "softmax",
            "powers = [e ** (z - max(sums)) for z in sums]\nt = sum(powers)\n"
            "return Vector([e / t for e in powers])",
            "import math\ne = math.exp(1)",
        ),
        (
            "step",
            "return table[weighted_sum > 0]",
            "table = {}\ndef fill():\n    table[True], table[False] = 1, 0\nfill()",
        ),
        (
            "Vector.dot",
            "if len(self) != len(other): raise ValueError\n"
            "return sum(x * y for x, y in zip(self, other))",
            "a, b = Vector([1]), Vector([2])\nsum = a + b\nprint(sum)",
        ),
        (
            "step",
            "return answers[weighted_sum > 0]",
            "from .mine import answers, fill\nfill()",
        ),
        (
            "step",
            "return Rule.answers[weighted_sum > 0]",
            "class Rule:\n    answers = []\nRule.answers.extend([0, 1])",
        ),
    ],
)
def test_what_plain_python_would_run_rightly_passes(name, body, setup):
    mine = "answers = []\ndef fill(): answers.extend([0, 1])"
    result = verdict(name, body, mine=mine, **{find_exercise(name).module: setup})
    assert result.message == ""


STUB = "def step(z):\n    raise NotImplementedError\n"


@pytest.mark.parametrize(
    "source",
    [
        "def above(limit):\n    return lambda z: int(z > limit)\nstep = above(0)",
        "def step(z): return z <= 0\nstep = (lambda f: lambda z: 1 - f(z))(step)",
        "def step(z): return int(z > 0)\nz = sum(iter(int, 1))\nstep = step(z)",
        "def step(z): return int(z > 0)\nstep = step(input())",
        "def step(z): return int(z > 0)\nstep = Layer(Matrix([[1]]), Vector([0]))",
        "ZERO = int('0')\ndef step(z): return int(z > eval('ZERO'))",
        STUB + "step = lambda z: int(z > 0)",
        STUB + "from .mine import step",
        "import mine\ndef step(z): return mine.step(z)",
    ],
)
def test_an_exercise_is_whichever_function_has_its_name_last(source):
    files = {
        "my_perceptron/activations.py": source.encode(),
        "my_perceptron/mine.py": b"def step(z): return int(z > 0)",
    }
    [result] = check_here(files, [find_exercise("step")])
    assert result.message == ""


@pytest.mark.parametrize(
    "source",
    [
        "class Sums:\n    def squares(self): return self.dot(self)\n"
        "class Vector(Sums):\n    def norm(self): return self.squares() ** 0.5",
        "class Vector:\n    def norm(self): return self.dot(__class__(self)) ** 0.5",
        "class Vector:\n    def norm(self): ...\nVector.norm = lambda v: v.dot(v) ** 0.5",
        "import functools\nclass Vector:\n    @functools.singledispatchmethod\n"
        "    def times(self, other): return self.dot(other) ** 0.5\n"
        "    norm = functools.partialmethod(lambda self, _: self.times(self), 0)",
        "import functools\nclass Vector:\n    @functools.cached_property\n"
        "    def length(self): return self.dot(self) ** 0.5\n"
        "    def norm(self): return self.length",
    ],
)
def test_a_handed_out_class_may_be_written_as_any_other(source):
    [result] = check_here({"my_perceptron/vector.py": source.encode()}, [find_exercise("norm")])
    assert result.message == ""
