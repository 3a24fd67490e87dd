from collections import Counter
from random import Random
from statistics import mean

import pytest
from course import pen
from slow_results import reusing

from perceptron_from_scratch import accuracy
from perceptron_from_scratch.site.browser.digit_pad import picture, reader
from perceptron_from_scratch.site.pages import digit_network
from perceptron_from_scratch.site.pages.digit_pad import digit_page
from perceptron_from_scratch.tables import digits

SEVEN = pen.DRAWINGS["7 plain"]


@pytest.fixture(scope="module")
def network():
    """As the page carries it."""
    with reusing():
        return digit_page().data


def test_size_and_place_make_no_difference():
    for strokes in pen.DRAWINGS.values():
        moved = [[(0.7 + x / 900, y / 900 - 3) for x, y in stroke] for stroke in strokes]
        changed = sum(abs(a - b) for a, b in zip(picture(moved), picture(strokes)))
        assert changed < 50  # of 1,024 dots: rounding can move an edge by one


def test_pictures_are_as_inky_tall_and_central_as_the_data_sets():
    def measure(pictures):
        ink = mean(map(sum, pictures))
        edges = mean(sum(inks[:8]) + sum(inks[-8:]) for inks in pictures)
        centre = mean(sum(i % 8 * x for i, x in enumerate(inks)) for inks in pictures) / ink
        sides = mean(sum(inks[::8]) + sum(inks[7::8]) for inks in pictures)
        return ink, edges, centre, sides

    ours = measure([picture(strokes) for _, strokes in pen.tries(2)])
    theirs = measure([list(features) for features, _ in digits()])
    for a, b, slack in zip(ours, theirs, [15, 15, 0.25, 3]):
        assert a == pytest.approx(b, abs=slack)


def test_any_scribble_gives_64_counts():
    random = Random(0)
    odd = [[[(1, 1)]], [[(0, 0), (1, 0)]], [[(0, 0), (1e-9, 1e-9)]], [[(0, 0)], [(0, 1)]]]
    scribbles = [[[(random.random(), random.random()) for _ in range(n)]] for n in range(1, 60)]
    for strokes in odd + scribbles:
        inks = picture(strokes)
        assert len(inks) == 64 and any(inks) and set(inks) <= set(range(17))


def test_training_is_seeded(monkeypatch):
    monkeypatch.setattr(digit_network, "digits", lambda: digits()[:20])
    monkeypatch.setattr(digit_network, "MADE_UP", 10)
    first = digit_network.trained_network()
    assert first == digit_network.trained_network() != digit_network.trained_network(seed=1)


@pytest.mark.slow
def test_every_digit_is_read_in_several_styles(network):
    right = Counter()
    for name, strokes in pen.tries(10):
        right[name] += reader.read(network, strokes)["digit"] == int(name[0])
    assert sum(right.values()) >= 0.95 * 10 * len(pen.DRAWINGS)
    assert min(right.values()) >= 5, right
    assert accuracy(reader._loaded(network), digits()) > 0.97


@pytest.mark.slow
def test_a_reading_has_the_picture_and_ten_probabilities(network):
    reading = reader.read(network, SEVEN)
    assert reading["inks"] == picture(SEVEN) and reading["digit"] == 7
    assert len(reading["probabilities"]) == 10 and sum(reading["probabilities"]) == pytest.approx(1)
    assert reader.read(network, [*SEVEN, [(400, 400), (401, 401)]]) == reading  # a stray speck


@pytest.mark.slow
def test_a_stray_dot_changes_nothing_but_a_short_stroke_that_is_joined_on_counts(network):
    for name, three in pen.DRAWINGS.items():
        xs = [x for stroke in three for x, _ in stroke]
        for x, y in [(min(xs) - 25, 25), (max(xs) + 40, 110), (-80, -30)] if name[0] == "3" else []:
            dot = [(x, y), (x + 4, y + 3)]
            assert reader.read(network, [*three, dot]) == reader.read(network, three)
    stem, dashes = [(0, 0), (0, 100)], [[(x, 0), (x - 15, 0)] for x in (-30, -15, 0)]
    assert reader.read(network, [*dashes, stem])["inks"] == picture([*dashes, stem])


@pytest.mark.slow
def test_nothing_is_not_read_and_too_much_is_refused(network):
    assert reader.read(network, [])["digit"] is reader.read(network, [[(1, 1)]])["digit"] is None
    with pytest.raises(ValueError, match="Press Clear"):
        reader.read(network, SEVEN * reader.MOST_POINTS)


def test_an_example_stays_on_the_pad():
    places = [x for seed in range(300) for s in reader.example(seed) for point in s for x in point]
    assert 0 < min(places) < max(places) < 1
