"""The Python behind the site's playground. tests/browser/ drives the page itself."""

import json
import re
from pathlib import Path
from random import Random

import pytest

from perceptron_from_scratch import (
    Perceptron,
    Vector,
    leaves,
    logic_gate,
    site,
    train_perceptron,
)
from perceptron_from_scratch.book import find_page
from perceptron_from_scratch.drawing import ACTIVATIONS, painting_svg, style
from perceptron_from_scratch.site.browser.playground import DATA_CHOICES, MOST_POINTS, frame
from perceptron_from_scratch.site.browser.playground.links import read_link
from perceptron_from_scratch.site.pages.playground import playground_page
from perceptron_from_scratch.site.pages.playground_links import links

ZERO = "w0=0&w1=0&b=0"
NETWORK = "model=network"


def weights(shown):
    return [shown["settings"][name] for name in ("w0", "w1", "b")]


def points(shown):
    return shown["spaces"][0]["points"]


def chapter_link(chapter, which=0):
    return links(chapter)[which][1].partition("#")[2]


@pytest.mark.parametrize(
    "data, examples, rate",
    [("110+leaves", leaves(), 1), ("AND", logic_gate("AND"), 1), ("NAND", logic_gate("NAND"), 0.1)],
)
def test_stepping_from_link_to_link_is_the_librarys_training(data, examples, rate):
    run = train_perceptron(examples, rate)
    shown = frame(f"data={data}&rate={rate}&{ZERO}")
    for _ in range(sum(run.mistakes_per_epoch)):
        assert not shown["finished"]
        shown = frame(shown["link"], [["step"]])
    assert shown["finished"] and shown["accuracy"].startswith("100%")
    assert weights(shown) == [*run.perceptron.weights, run.perceptron.bias]
    assert shown["progress"].endswith(f"in epoch {len(run.mistakes_per_epoch) - 1}")


def test_a_step_shows_its_working():
    shown = frame(chapter_link(8, 1), [["step"]])
    assert shown["working"][:3] == [
        "At x = (-1.00, 2.00), z was 2.50, so it predicted 1. The label is 0: subtract x.",
        "w = (1.50, 2.00) - 1 × (-1.00, 2.00) = (2.50, 0.00)",
        "b stays at 0.00",
    ]
    assert shown["arrows"] == [[2.5, 0], [1.5, 2]] and shown["taught"] == [[-1, 2]]


def test_xor_is_never_learned_and_the_overlap_says_why():
    shown = frame(f"data=XOR&{ZERO}", [["step"]] * 50)
    assert (shown["finished"], shown["separable"]) == (False, False)
    assert shown["spaces"][0]["overlap"] == [[0.5, 0.5]] and "never ends" in shown["working"][-1]
    assert frame(shown["link"], [["remove", 0]])["separable"]


def test_dragging_the_line_changes_only_the_bias_and_the_arrow_only_the_weights():
    assert weights(frame("w0=1&w1=2&b=0", [["slide", "output", [1, 1]]])) == [1, 2, -3]
    assert weights(frame("w0=1&w1=2&b=5", [["aim", [-1.234, 2], 2]])) == [-2.47, 4, 5]


def test_a_turned_line_follows_its_grips_and_keeps_its_sides():
    shown = frame("w0=3&w1=-4&b=2")
    first, second = shown["spaces"][0]["lines"][0]["grips"]
    same = weights(frame(shown["link"], [["turn", "output", first, second]]))
    assert same == pytest.approx([3, -4, 2], abs=0.01)
    assert weights(frame(shown["link"], [["turn", "output", [2, 1], [-2, 1]]])) == [0, -5, 5]


def test_the_output_line_is_dragged_to_the_hand_at_any_threshold():
    shown = frame(f"{NETWORK}&threshold=0.8", [["slide", "output", [0.25, 0.25]]])
    for h0, h1 in shown["spaces"][1]["lines"][0]["ends"]:
        assert h0 + h1 == pytest.approx(0.5, abs=0.01)


def test_a_long_arrow_is_shrunk_into_the_window():
    shown = frame("data=AND&w0=-3&w1=1")
    assert (shown["shrink"], shown["arrows"]) == (4, [[-0.75, 0.25]])


def test_points_are_added_moved_and_removed_and_the_link_keeps_them():
    actions = [["add", [0.504, 9], 1], ["move", 0, [-0.5, -0.5]], ["remove", 1], ["remove", 99]]
    shown = frame("data=AND", actions)
    places = [point[:3] for point in points(shown)]
    assert places == [[0, 1, 0], [1, 1, 1], [0.5, 2, 1], [-0.5, -0.5, 0]]
    assert frame(shown["link"]) == shown
    assert len(points(frame(shown["link"], [["set", "data", "OR"]]))) == 4


@pytest.mark.parametrize(
    "link, actions, words",
    [
        ("data=no+points", [["step"]], "Add some points"),
        (f"{NETWORK}&data=no+points", [["train"]], "Add some points"),
        (f"{NETWORK}&activation=step", [["train"]], "no slope"),
        ("data=no+points&added=2,0,1&w0=-1e6&b=1e6", [["step"]], "would pass 1,000,000"),
        (NETWORK, [["set", "0.1/2", "1e7"]], "a weight must be a number from -1,000,000"),
        (f"{NETWORK}&hidden=8", [["widen", 0]], "room for 8 units"),
        (f"{NETWORK}&hidden=1", [["narrow", 0]], "at least one unit"),
        (f"{NETWORK}&hidden=1,1,1", [["deepen"]], "room for 3 hidden layers"),
        (NETWORK, [["flatten"]], "needs a hidden layer"),
        ("", [["set", "rate", ""]], "rate must be a number from 0.01 to 10"),
        ("data=AND&added=" + "_".join(["0,0,1"] * 296), [["add", [0, 0], 1]], "room for 300"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_what_cannot_be_done_is_explained_and_changes_nothing(link, actions, words):
    shown = frame(link, actions)
    assert words in shown["message"] and shown["finished"]
    assert shown["link"] == frame(link)["link"]


def test_a_link_of_format_1_still_opens():
    shown = frame(
        "format=1&model=network&data=XOR&activation=tanh&w00=1&w01=2&b0=3&w10=4&w11=5&b1=6"
        "&v0=7&v1=8&c=9&threshold=0.25&epochs=12&seed=3&added=0.5,-0.25,1_2,2,0&removed=0_3"
    )
    assert (shown["message"], shown["layers"]) == ("", [[[1, 2, 3], [4, 5, 6]], [[7, 8, 9]]])
    assert list(shown["settings"].values())[:6] == ["network", "XOR", "tanh", 0.25, 12, 3]
    assert [p[:3] for p in points(shown)] == [[0, 1, 1], [1, 0, 1], [0.5, -0.25, 1], [2, 2, 0]]
    shown = frame(
        "format=1&model=perceptron&data=110+leaves&w0=1&w1=2&b=3&rate=0.5&bias=fixed"
        "&updates=4&epochs=5&visited=6"
    )
    expected = ["perceptron", "110 leaves", 1, 2, 3, 0.5, "fixed", 4, 5, 6]
    assert (shown["message"], list(shown["settings"].values())) == ("", expected)


@pytest.mark.parametrize(
    "damage, words",
    [
        ("w0=nan", "w0 must be a number"),
        ("w0=1e999", "w0 must be a number"),
        ("w0=", "w0 must be a number"),
        ("rate=0", "rate must be a number"),
        ("updates=1.5", "whole number"),
        ("model=tree", "one of perceptron, network"),
        ("data=<b>", "data must be one of"),
        ("colour=red", "no setting called 'colour'"),
        ("added=1,2", "x0,x1,label"),
        ("added=1,inf,0", "x0,x1,label"),
        ("added=1,2,7", "x0,x1,label"),
        ("added=100,0,1", "outside the picture"),
        ("removed=-1_10", "not there"),
    ],
)
def test_a_bad_setting_is_named_and_the_others_are_kept(damage, words):
    shown = frame(f"b=2&{damage}")
    assert words in shown["message"] and shown["link"] == frame("b=2")["link"]


def test_a_newer_or_oversized_link_is_refused_and_too_many_points_are_cut_short():
    for link, words in [("format=3&b=2", "newer site"), ("b=2&" * 10**6, "longer than")]:
        assert words in frame(link)["message"] and frame(link)["link"] == frame("")["link"]
    shown = frame("added=" + "_".join(["1,1,1"] * 1000))
    assert "more than 300" in shown["message"] and len(points(shown)) == MOST_POINTS


@pytest.mark.parametrize("model", DATA_CHOICES)
def test_any_shape_weights_and_actions_give_a_frame_whose_link_restores_it(model):
    random = Random(0)
    values = [0, 0, 1, -1, 2.5, 1e6, -1e6, 1e-9, 5e-324, -1e-300, 700]
    for _ in range(30):
        link = f"model={model}&data={random.choice(DATA_CHOICES[model][:-1])}"
        a, b = ([random.choice([0, random.uniform(-2, 2)]) for _ in range(2)] for _ in range(2))
        actions = [["step"], ["slide", "0.0", a], ["turn", "0.1", a, b], ["add", a, 1]]
        if model == "network":
            sizes = [2, *(random.randint(1, 8) for _ in range(random.randint(1, 3))), 1]
            lengths = [inputs + 1 for inputs, count in zip(sizes, sizes[1:]) for _ in range(count)]
            units = [",".join(map(str, random.choices(values, k=length))) for length in lengths]
            link += f"&hidden={','.join(map(str, sizes[1:-1]))}&weights={'_'.join(units)}"
            link += f"&activation={random.choice(list(ACTIVATIONS))}&points=20&noise=0.5"
            actions += [["widen", 2], ["narrow", 0], ["deepen"], ["flatten"], ["randomise"]]
        else:
            link += "".join(f"&{name}={random.choice(values)}" for name in ("w0", "w1", "b"))
        extras = {"pointer": a, "unit": "1.7", "along": [[2, 2], [7, 0]]}
        assert not frame(link)["message"]
        shown = frame(link, [*random.sample(actions, 2), ["move", 0, b]], extras)
        again = frame(json.loads(json.dumps(shown, allow_nan=False))["link"], [], extras)
        assert not again["message"]
        for part in ("link", "settings", "spaces", "accuracy", "verdict", "pointer"):
            assert again[part] == shown[part]


@pytest.mark.parametrize(
    "link, is_learnable",
    [
        ("data=AND&b=0", False),
        ("data=AND&b=1", False),
        ("data=AND&b=-1", True),
        ("data=OR&b=0", True),
        ("data=NAND&b=0", False),
        ("data=NAND&b=1&rate=0.1&w0=0&w1=0", True),
        ("data=10+leaves&b=0", True),
        ("data=no+points&added=1,0,0_-1,0,0_0,1,1&b=0", True),
        ("data=no+points&added=1,1,0_2,2,1&b=0", False),
    ],
)
def test_with_the_bias_fixed_the_verdict_says_whether_training_can_end(link, is_learnable):
    shown = frame(f"{link}&bias=fixed", [["step"]] * 100)
    assert shown["finished"] == shown["separable"] == is_learnable
    assert shown["verdict"] == ("separable" if is_learnable else "not separable with this bias")
    assert ("While the bias stays" in shown["working"][-1]) != is_learnable
    assert frame(link)["verdict"] == "separable"


def test_steps_that_are_too_long_for_a_fixed_bias_are_blamed():
    shown = frame("data=NAND&b=1&bias=fixed", [["step"]] * 100)
    assert shown["separable"] and not shown["finished"] and "Lower the rate" in shown["working"][-1]


@pytest.mark.parametrize("model", DATA_CHOICES)
def test_with_no_points_there_is_no_verdict_to_colour(model):
    shown = frame(f"model={model}&data=no+points")
    assert (shown["verdict"], shown["separable"]) == ("no points yet", None)
    assert (
        ">your own points<" in playground_page().body
        and ">no points<" not in playground_page().body
    )


def test_every_chapters_link_opens_whole():
    found = [chapter_link(c, i) for c in range(1, 28) for i in range(len(links(c)))]
    assert len(found) > 20 and not any(frame(link)["message"] for link in found)
    shown, book = frame(chapter_link(5)), Perceptron(Vector([1, 1]))
    assert [label for _, _, label, _ in points(shown)] == [book.predict(x) for x, _ in leaves(8, 2)]


def test_a_link_starts_where_its_chapter_does():
    def names_in(chapter):
        page, names = find_page(str(chapter)), {}
        with painting_svg(lambda picture: None):
            page.run(next(cell for cell in page.cells() if not cell.is_prose), names)
        return names

    start = names_in(10)["start"]
    for which in (0, 1):
        assert weights(frame(chapter_link(10, which))) == [*start.weights, start.bias]
    names = names_in(13)
    hidden, [output] = read_link(chapter_link(13))[0]["layers"]
    assert hidden == [[*w, b] for w, b in zip(names["gentle"].weights, names["gentle"].bias)]
    assert output == [*names["line"].weights, names["line"].bias]


def test_the_colours_are_the_books():
    web = Path(site.__file__).with_name("web")
    css = "".join(
        (web / n).read_text("utf-8") for n in ("pages/site.css", "playground/pictures.css")
    )
    colours = [*style.CLASS_COLOURS[:2], *style.GRID_COLOURS]
    for name, colour in zip(["class-0", "class-1", "fixed-0", "fixed-1"], colours):
        assert re.search(f"--{name}: (#\\w+)", css)[1] == colour.lower()
    assert style.CLASS_MARKERS[:2] == ("o", "^")
