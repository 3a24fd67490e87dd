"""The playground's network: its shape, its spaces, its curves and its advice."""

from itertools import pairwise
from math import dist
from random import Random

import pytest

from perceptron_from_scratch import (
    Vector,
    accuracy,
    decision_curve,
    forward,
    loss,
    moons,
    random_network,
    tanh,
)
from perceptron_from_scratch.drawing import ACTIVATIONS, PlayState
from perceptron_from_scratch.site.browser.playground import follow, frame
from perceptron_from_scratch.site.browser.playground.frames import opened
from perceptron_from_scratch.site.browser.playground.verdicts import Record, advice, recorded
from perceptron_from_scratch.site.pages.playground_links import links

NETWORK = "model=network"
WIDE = f"{NETWORK}&hidden=3,5&activation=tanh&data=moons&seed=2"


def model(link):
    return opened(link, {})[0].model()


def chapter_link(chapter, words):
    [link] = [link for title, link in links(chapter) if title.startswith(words)]
    return link.partition("#")[2]


def trained(link, epochs, frames=1):
    """The frames of a run, with the history passed from each to the next as the page does."""
    shown = [frame(link, [], {"hurried": True})]
    for _ in range(frames):
        extras = {"history": shown[-1]["history"], "hurried": True}
        shown.append(frame(shown[-1]["link"], [["step"]] * (epochs // frames), extras))
    return shown


def test_a_shape_with_no_weights_has_the_seeds():
    assert model(WIDE) == random_network([2, 3, 5, 1], 2, tanh)
    assert model(frame(WIDE, [["randomise"]])["link"]) == random_network([2, 3, 5, 1], 3, tanh)


def test_a_link_is_format_2_only_if_it_needs_to_be():
    for more in ["hidden=3", "hidden=2,2", "rate=1", "data=moons&noise=0", "data=your+table"]:
        assert frame(f"{NETWORK}&{more}")["link"].startswith("format=2&")
    assert frame(NETWORK, [["widen", 0], ["narrow", 0]], {"unit": "0.2"}) == frame(
        NETWORK, [], {"unit": "0.1"}
    )
    assert frame(f"{NETWORK}&hidden=2&seed=4")["link"].startswith("format=1&")


@pytest.mark.parametrize(
    "damage, words",
    [
        ("hidden=9", "hidden must be up to 3 widths from 1 to 8"),
        ("hidden=1,1,1,1", "hidden must be"),
        ("hidden=", "hidden must be"),
        ("weights=1,nan,2", "weights must be"),
        ("weights=1,2,3", "do not fit"),
        ("hidden=1&weights=1,2,3_4,5_6,7", "do not fit"),
        ("hidden=3&w00=1", "w00 cannot be used beside"),
        ("points=1000000", "points must be a whole number from 10 to 300"),
        ("noise=-1", "noise must be"),
    ],
)
def test_a_bad_shape_is_named_and_the_rest_is_kept(damage, words):
    shown = frame(f"{NETWORK}&data=XOR&added=0.5,0.5,1&{damage}")
    assert words in shown["message"] and shown["accuracy"].endswith("of 5)")


def test_adding_or_removing_a_part_keeps_the_other_weights():
    first, second, [output] = frame(WIDE)["layers"]
    wider = frame(WIDE, [["widen", 0]])
    assert wider["layers"][0][:3] == first and wider["loss"] == frame(WIDE)["loss"]
    assert wider["layers"][1] == [[*unit[:3], 0, unit[3]] for unit in second]
    narrower = frame(WIDE, [["narrow", 1]], {"unit": "1.1"})["layers"]
    assert narrower == [first, [second[0], *second[2:]], [[output[0], *output[2:]]]]
    deeper = frame(WIDE, [["deepen"]])["layers"]
    assert deeper[:2] + deeper[3:] == [first, second, [output]] and len(deeper[2]) == 5
    assert frame(WIDE, [["flatten"]])["layers"] == [first, [[*output[:3], output[-1]]]]


@pytest.mark.parametrize("activation", ["ReLU", "step"])
def test_a_new_layer_passes_on_what_it_is_given(activation):
    link = f"{WIDE}&activation={activation}"
    assert frame(link, [["deepen"]])["region"] == frame(link)["region"]


def test_a_chosen_unit_shows_its_formula_and_its_weights_can_be_moved():
    shown = frame(NETWORK, [["set", "0.1/2", "-0.5"]], {"unit": "0.1"})
    assert " ".join(shown["chosen"]["formula"].split()) == "h1 = sigmoid(−1 x0 + 10 x1 − 0.5)"
    assert [shown["settings"][f"0.1/{place}"] for place in range(3)] == [-1, 10, -0.5]

    network = model(WIDE)
    for row in range(5):
        curve = sum(frame(WIDE, [], {"unit": f"1.{row}"})["chosen"]["curve"], [])
        assert all(abs(network.trace(Vector(x))[1][row]) < 0.01 for x in curve)
    assert len(curve) > 20


def test_a_place_is_followed_through_every_layer_along_the_units_chosen():
    words = follow(NETWORK, {"pointer": [0.2, -0.1]})["words"]
    assert words == "x = (0.20, -0.10) → h = (0.89, 0.23) → p = 0.48 → class 0"

    x, extras = moons(100)[0].features, {"along": [[2, 0], [4, 3]]}
    h, k, _ = model(WIDE).trace(x)
    expected = [pytest.approx(place, abs=1e-4) for place in (list(x), [h[2], h[0]], [k[4], k[3]])]
    assert follow(WIDE, extras | {"pointer": list(x)})["at"] == expected
    assert [space["points"][0][:2] for space in frame(WIDE, [], extras)["spaces"]] == expected


def test_the_grid_the_thumbnails_and_the_boundary_are_the_librarys():
    shown, network = frame(NETWORK), PlayState().network()
    image = network.layers[0](Vector([-0.25, 0.25]))
    landed = [row[22 * shown["lattice"] + 18] / 1000 for row in shown["spaces"][1]["grid"]]
    assert landed == pytest.approx(list(image), abs=1e-3)
    shades = [picture[11 * 21 + 9] / 198 + 0.5 for picture in shown["thumbnails"][0]]
    assert shades == pytest.approx(list(image), abs=0.01)
    [curve] = decision_curve(network, ((-2.5, 2.5), (-2.5, 2.5)))
    in_view = [point for edge in shown["boundary"] for point in edge if max(point) < 2.5]
    assert len(in_view) > 30
    for point in in_view:
        assert min(dist(a, point) + dist(point, b) - dist(a, b) for a, b in pairwise(curve)) < 0.005


@pytest.mark.parametrize("activation", ACTIVATIONS)
def test_the_tinted_region_is_where_the_network_fires(activation):
    def within(outline, x, y):
        edges = pairwise([*outline, *outline[:1]])
        spanning = [(a, b) for a, b in edges if (a[1] > y) != (b[1] > y)]
        return sum(x < a[0] + (y - a[1]) / (b[1] - a[1]) * (b[0] - a[0]) for a, b in spanning) % 2

    random, misses = Random(0), 0
    for seed in range(10):
        link = f"{NETWORK}&activation={activation}&hidden=4,3&seed={seed}&threshold=0.45"
        outline, network = frame(link)["region"], model(link)
        for _ in range(100):
            x = Vector([random.uniform(-2.5, 2.5) for _ in range(2)])
            misses += within(outline, *x) != network.predict(x, 0.45)
    assert misses <= 2  # of 1,000: the outline is made of short straight pieces


def test_the_first_separable_layer_is_named():
    assert frame(NETWORK)["verdict"] == "hidden space"
    assert frame(f"{NETWORK}&w00=0")["verdict"] == "no layer"
    assert frame(f"{NETWORK}&data=XOR&removed=0")["verdict"] == "input space"
    # Layer 1 only shifts XOR, and layer 2 folds it.
    weights = "1,0,1_0,1,1_1,1,-2_1,1,-3_0,0,0_1,-2,0,-0.5"
    link = f"{NETWORK}&data=XOR&activation=ReLU&hidden=2,3&weights={weights}"
    shown = frame(link)
    assert (shown["verdict"], shown["accuracy"]) == ("layer 2", "100% (4 of 4)")
    assert [s["verdict"] for s in shown["spaces"]] == [*["not separable"] * 2, "separable in 3D"]
    assert shown["working"] == ["Dead, giving 0 for every point: h′2."]

    hurried = frame(link, [], {"hurried": True})
    assert hurried["rough"] and hurried["separable"] is None
    assert not any(space["verdict"] for space in hurried["spaces"])


@pytest.mark.parametrize("activation", ["sigmoid", "tanh"])
@pytest.mark.parametrize("size", [1, 0.3, 2, 3, 7])
def test_a_gap_that_is_only_rounding_does_not_count(activation, size):
    link = f"{NETWORK}&data=XOR&activation={activation}&w00={size}&w01={size}&w10={-size}"
    shown = frame(f"{link}&w11={-size}")
    assert shown["verdict"] == "no layer" and "plane collapses" in shown["working"][0]


def test_a_narrow_gap_that_is_real_counts():
    assert frame(f"{NETWORK}&data=XOR&w00=1&w01=1&w10=-1&w11=-1&b1=0.0001")["separable"]


def test_the_loss_is_that_of_the_weights_and_points_on_the_screen():
    last = trained(f"{WIDE}&points=30&noise=0.2&rate=0.1", 6, frames=3)[-1]
    network, training, fresh = model(last["link"]), moons(30, 0.2), moons(500, 0.2, seed=1)
    scores = [(loss(forward(network, x)), accuracy(network, x)) for x in (training, fresh)]
    assert [record.epochs for record in last["history"]] == [0, 2, 4, 6]
    assert last["history"][-1][1:] == pytest.approx(sum(scores, ()), abs=1e-6)
    assert frame(last["link"])["loss"] == last["loss"] == f"{scores[0][0]:.3f}"

    added = frame(last["link"], [["add", [2, -2], 0]], {"history": last["history"]})
    assert added["loss"] == f"{loss(forward(network, [*training, ([2, -2], 0)])):.3f}"
    assert len(added["history"]) == 1


def test_the_pace_of_training_makes_no_difference_to_its_path():
    link = chapter_link(21, "Watch a network") + "&epochs=300"
    quick = frame(link, [["train"]] * 3)
    assert quick["link"] == frame(link, [["step"]] * (int(quick["progress"]) - 300))["link"]


def test_a_long_history_is_thinned_evenly():
    history = []
    for epochs in range(2000):
        history = recorded(history, Record(epochs, 1, 1))
    gaps = [after.epochs - before.epochs for before, after in pairwise(history)]
    assert (len(history), sum(gaps)) == (200, 1999) and max(gaps) <= 20


@pytest.mark.parametrize(
    "settings, epochs, words",
    [
        ("data=XOR&hidden=2&seed=4", 600, "Stuck?"),
        ("data=rings&hidden=2&seed=1", 400, "Stuck?"),
        ("data=spirals&hidden=1&activation=tanh&rate=10&points=40", 400, "lower learning rate"),
        (chapter_link(27, "Overfit"), 600, "Overfitting"),
    ],
)
def test_a_run_that_goes_badly_gets_advice_until_something_is_changed(settings, epochs, words):
    last = trained(f"{NETWORK}&{settings}", epochs, frames=epochs // 10)[-1]
    [remark] = last["working"]
    assert words in remark
    assert not frame(last["link"], [["add", [0, 0], 1]], {"history": last["history"]})["working"]


@pytest.mark.parametrize(
    "settings, epochs",
    [
        ("data=moons", 600),
        ("data=XOR&hidden=2&seed=3", 400),
        ("data=rings&hidden=4&rate=0.05", 400),
    ],
)
def test_a_run_that_is_learning_gets_none(settings, epochs):
    shown = trained(f"{NETWORK}&{settings}", epochs, frames=20)
    assert not any(each["working"] for each in shown)
    assert float(shown[-1]["loss"]) < float(shown[10]["loss"])


def test_no_advice_comes_of_too_few_records():
    assert advice([Record(0, 0.7, 0.5), Record(900, 0.7, 0.5)]) == []


@pytest.mark.parametrize(
    "chapter, words, epochs, readout, least, most",
    [
        (21, "Watch a network learn XOR", 150, "accuracy", 100, 100),
        (22, "See two units fail", 100, "fresh", 0, 90),
        (22, "Learn the rings", 40, "fresh", 97, 100),
        (22, "Learn the spirals", 100, "fresh", 90, 100),
        (26, "Train with tanh", 150, "accuracy", 100, 100),
        (26, "ReLU draws", 40, "fresh", 95, 100),
        (26, "Three sigmoid", 15, "fresh", 0, 75),
        (26, "Three tanh", 15, "fresh", 95, 100),
    ],
)
def test_the_chapters_links_show_their_point(chapter, words, epochs, readout, least, most):
    last = trained(chapter_link(chapter, words), epochs)[-1]
    assert least <= int(last[readout].partition("%")[0]) <= most


def test_more_points_cure_chapter_27s_overfitting():
    few, many = trained(chapter_link(27, "Overfit"), 600), trained(chapter_link(27, "Cure"), 60)
    assert few[-1]["history"][-1].fresh_loss > 2 * many[-1]["history"][-1].fresh_loss
    assert frame(few[0]["link"])["spaces"][0]["verdict"] == "not separable"  # so it has to bend


def test_chapter_26s_relu_is_dead():
    assert frame(chapter_link(26, "A dead"))["working"] == ["Dead, giving 0 for every point: h1."]
