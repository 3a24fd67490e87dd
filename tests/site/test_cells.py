"""Running a page's cells, with no browser. tests/browser/ drives the page itself."""

import json
import math
import sys
from xml.etree import ElementTree

import pytest
from course.editors import on_a_site

from perceptron_from_scratch import Vector, sigmoid
from perceptron_from_scratch.common import InputError
from perceptron_from_scratch.site import browser
from perceptron_from_scratch.site.browser import cells

IMPORTS = (
    "from perceptron_from_scratch import *\nfrom perceptron_from_scratch import drawing as draw"
)
SLIDER = """\
[panel] = draw.figure("A slider")
def draw_it(z):
    draw.frame(panel, ((0, 1), (0, 1)), f"{word} {sigmoid(z):.2f} {Vector([3, 4]).norm()}")
draw.sliders("name", "Its words.", draw_it, [draw.Slider("z", -5, 5, 0)])"""


@pytest.fixture(autouse=True)
def a_new_page():
    yield
    run("pass")


def run(*codes, mine=None):
    """As the page does. Gives the last outcome, with what was `printed` by the cells that ran."""
    printed = []

    def call(name, *values):
        request = json.dumps({"name": f"cells.{name}", "values": values})
        reply = browser.answer(request, lambda event: printed.append(json.loads(event)["printed"]))
        return json.loads(reply)["value"]

    for index in range(call("resume", codes[:-1], mine), len(codes)):
        outcome = call("run", codes[index], f"cell {index + 1}", index == len(codes) - 1)
        if outcome["error"]:
            break
    return {**outcome, "printed": "".join(printed)}


def words_in(svg):
    return " ".join(ElementTree.fromstring(svg).itertext())


@pytest.mark.parametrize(
    ("code", "shown"),
    [("x = 2\nx * 3", "6\n"), ("'a'", "'a'\n"), ("print(1)", "1\n"), ("0", "0\n"), ("# no", "")],
)
def test_a_last_expression_shows_its_value(code, shown):
    assert run(code)["printed"] == shown


def test_a_cell_run_again_starts_from_the_same_names_and_runs_no_other():
    first = "print('first')\nseen = [1]"
    assert run(first, "seen.append(2)\nseen")["printed"] == "first\n[1, 2]\n"
    assert run(first, "del seen\n1 / 0")["error"]
    assert run(first, "seen")["printed"] == "[1]\n"


@pytest.mark.parametrize(
    ("change", "question"),
    [
        ("Vector.norm = lambda self: 0", "Vector([3, 4]).norm()"),
        ("del Vector.norm", "Vector([3, 4]).norm()"),
        ("Vector.extra = 1", "hasattr(Vector, 'extra')"),
        ("Vector.__repr__ = lambda self: 'mine'", "Vector([1])"),
        ("import math\nmath.pi = 3", "import math\nmath.pi"),
        (
            "from fractions import Fraction as F\nF.half = 1",
            "import fractions as f\ndir(f.Fraction)",
        ),
        ("draw.GREEN = 'red'", "draw.GREEN"),
        ("import builtins\nbuiltins.round = int", "round(1.9)"),
        ("import perceptron_from_scratch as p\np.activations.exp = abs", "sigmoid(1)"),
        ("Own.size = 2", "Own.size"),
    ],
)
def test_a_change_to_a_class_or_a_module_goes_with_the_code_that_made_it(change, question):
    first = f"{IMPORTS}\nclass Own:\n    size = 1"
    before = run(first, question)
    assert not before["error"] and not run(first, change)["error"]
    assert run(first, question) == before
    run(f"{first}\n{change}", question)
    assert run(first, question) == before
    assert (Vector([3, 4]).norm(), math.pi > 3, sigmoid(1) > 0.7) == (5, True, True)


def test_a_change_to_the_library_holds_for_the_cells_below():
    first = f"{IMPORTS}\nVector.norm = lambda self: 7"
    for _ in range(2):
        assert run(first, "Vector([1]).norm()")["printed"] == "7\n"


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("x = 1\nprint(sqrt(x))", "Line 2: print(sqrt(x))\nNameError"),
        ("acos(1)", "from math import acos"),
        ("if True\n    pass", "Line 1: if True\nPython cannot read this"),
        ("return 1", "Line 1: return 1\nPython cannot read this"),
        ("\0", "null bytes"),
        ("name = input()", "cannot wait for typing"),
        ("import matplotlib_here", "This page has Python's standard library"),
        ("raise SystemExit", "asked Python to stop"),
        ("def f(): f()\nf()", "RecursionError"),
        ("while True: print('again')", "more than the page can show"),
        ("Vector([1]).lenght()", "has no"),
        ("half(0)", "Line 1: half(0)\nIt leads to cell 1, line 3: def half"),
        ("draw.arrow(Vector([1, 2]))", "Line 1: draw.arrow"),
        ("while True: draw.figure(''); draw.show('', '')", "can show 20 figures"),
        ("draw.figure('', rows=1000)", "from 1 to 64 panels"),
    ],
)
def test_an_error_is_put_in_a_beginners_words(code, words):
    streams = sys.stdin, sys.stdout
    assert words in run(f"{IMPORTS}\ndef half(x): return 1 / x", code)["error"]
    assert (sys.stdin, sys.stdout) == streams


@pytest.mark.parametrize(
    "call",
    [
        "invert_layer(hidden, hidden(Vector([5, 0])))",
        "logit(2)",
        "Matrix([[1, 2], [2, 4]]).inverse()",
        "Vector([1]) + Vector([1, 2])",
        "Vector([0, 0]).angle_to(Vector([1, 0]))",
    ],
)
def test_the_librarys_refusal_comes_with_no_advice_meant_for_an_exercise(call):
    first = f"{IMPORTS}\nhidden = Layer(Matrix([[10, -1], [-1, 10]]), Vector([0, 0]))"
    with pytest.raises(ValueError) as raised:
        exec(f"{first}\n{call}", {})
    assert run(first, call)["error"] == f"Line 1: {call}\n{raised.typename}: {raised.value}"


def test_a_slider_draws_with_what_its_own_cell_saw():
    first = f"{IMPORTS}\nword = 'early'\n{SLIDER}"
    [figure] = run(first)["figures"]
    assert (figure["description"], figure["sliders"][0]["high"]) == ("Its words.", 5)
    run(first, "word = panel = 'late'\nVector.norm = lambda self: 0")
    assert "early 0.88 5.0" in words_in(cells.paint("cell 1", 0, [2], False))
    assert Vector([3, 4]).norm() == 0  # as the next cell will expect
    assert cells.paint("cell 9", 0, [], False) is None


def test_a_later_cell_that_changes_a_list_does_not_reach_a_slider():
    first = f"{IMPORTS}\nword = ['early']\n{SLIDER}"
    assert run(first, "word.append('late')\nword")["printed"] == "['early', 'late']\n"
    assert "['early'] 0.88" in words_in(cells.paint("cell 1", 0, [2], False))


def test_an_error_while_sliding_names_its_line():
    run(f"{IMPORTS}\nword = 1\n{SLIDER.replace('{word}', '{word / (z - 1)}')}")
    with pytest.raises(InputError, match=r"(?s)Line 6: draw.frame.*ZeroDivisionError"):
        cells.paint("cell 1", 0, [1], False)


def test_a_figure_that_is_not_shown_still_appears_and_its_text_stays_text():
    title = "</text><script>&amp; \x1b"
    assert len(run(f"{IMPORTS}\npanels = draw.figure({title!r})")["figures"]) == 1
    assert "</text><script>&amp;" in words_in(cells.paint("cell 1", 0, [], False))


@pytest.fixture
def mine(monkeypatch, tmp_path):
    on_a_site(monkeypatch, tmp_path)
    return lambda chapter, **typed: {"work": {"exercises": typed, "files": {}}, "chapter": chapter}


def test_a_chapter_runs_on_the_functions_that_its_reader_has_written(mine):
    own = mine(13, sigmoid="def sigmoid(z):\n    return 0.25 + step(z)")
    layer = "Layer(Matrix([[1]]), Vector([0]))(Vector([0]))[0]"
    assert run(IMPORTS, layer, mine=own)["printed"] == "0.25\n"
    run(f"{IMPORTS}\nword = 'own'\n{SLIDER}", mine=own)
    assert run(IMPORTS, layer)["printed"] == "0.5\n"
    run(f"{IMPORTS}\nword = 'own'\n{SLIDER}", mine=own)
    assert "own 1.25" in words_in(cells.paint("cell 1", 0, [2], False))
    assert sigmoid(0) == 0.5
    assert run(IMPORTS, layer, mine={**own, "chapter": 4})["printed"] == "0.5\n"


def test_a_method_that_is_not_started_stays_the_books(mine):
    own = mine(9, **{"Vector.norm": "def norm(self):\n    return self.dot(self)"})
    assert run(IMPORTS, "Vector([3, 4]).norm() == 25", mine=own)["printed"] == "True\n"


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("# A note.\ndef sigmoid(z):\n    return 1 / z", "your sigmoid, line 3: return 1 / z"),
        ("def f(z):\n    return y\ndef sigmoid(z):\n    return f(z)", "your sigmoid, line 2"),
        ("def sigmoid(z:", "Your sigmoid cannot run: Python cannot read it."),
        ("def sigmoid(z):\n    raise NotImplementedError('sigmoid')", "it is not finished"),
    ],
)
def test_an_error_in_a_readers_function_is_placed_in_its_editor(mine, code, words):
    error = run(IMPORTS, "sigmoid(0)", mine=mine(13, sigmoid=code))["error"]
    assert words in error and "my_perceptron" not in error
