"""The SVG itself: that marks land where they should, and that it stands alone."""

import base64
import copy
import io
import re
import subprocess
import sys
from random import Random
from xml.etree import ElementTree

import pytest
from matplotlib.ticker import MaxNLocator
from painted import SVG, lines_of_text
from PIL import Image

from perceptron_from_scratch import Vector, drawing as draw
from perceptron_from_scratch.drawing.panel import Panel, Solid
from perceptron_from_scratch.drawing.svg.axis import Axis


def drawn(function, narrow=False, **options):
    return draw.svg_of(lambda: function(*draw.figure("A test", **options)), narrow)


def frames(svg):
    """Each flat panel's left, top, width and height."""
    panels = ElementTree.fromstring(svg).findall(f"{SVG}svg")
    return [[float(panel.get(side)) for side in ("x", "y", "width", "height")] for panel in panels]


def test_both_painters_panels_have_every_method(tmp_path):
    for painter in draw.saving_to(tmp_path), draw.painting_svg(lambda picture: None):
        with painter:
            for protocol, panel in zip([Panel, Solid], draw.figure("Both", columns=2, solid=[1])):
                assert all(hasattr(panel, name) for name in dir(protocol) if name[0] != "_")


def test_a_line_lands_where_its_numbers_say():
    def line(panel):
        draw.frame(panel, ((0, 4), (0, 2)))
        draw.curve(panel, [[Vector([0, 0]), Vector([1, 2])]], colour="#123456")

    [(left, top, width, height)] = frames(svg := drawn(line))
    start, step = re.search(r'<path d="M([^"]*)l([^"]*)"[^>]*#123456', svg).groups()
    (x, y), (across, down) = map(float, start.split()), map(float, step.split())
    assert width == pytest.approx(2 * height, abs=0.1)
    expected = [left, top + height, left + width / 4, top]
    assert [x, y, x + across, y + down] == pytest.approx(expected, abs=0.1)


def test_an_image_is_a_png_with_its_first_row_at_the_top():
    svg = drawn(lambda panel: draw.pictures(panel, [Vector([4, 0, 0, 2])], ["a"], side=2))
    image = Image.open(io.BytesIO(base64.b64decode(re.search('base64,([^"]*)', svg)[1])))
    assert list(image.convert("L").tobytes()) == [0, 255, 255, 128]


def test_ticks_fall_where_matplotlibs_do():
    random = Random(0)
    for _ in range(300):
        scale, gaps = 10 ** random.randint(-4, 6), random.randint(2, 9)
        low = scale * random.uniform(-5, 5)
        high = low + scale * random.uniform(0.5, 10)
        theirs = MaxNLocator(gaps, steps=[1, 2, 2.5, 5, 10]).tick_values(low, high)
        ours = Axis(fixed=(low, high)).marked(gaps)
        assert [tick for tick, _ in ours] == pytest.approx([t for t in theirs if low <= t <= high])
        assert all(float(label.replace("−", "-")) == pytest.approx(tick) for tick, label in ours)


@pytest.mark.parametrize("log", [False, True])
@pytest.mark.parametrize(
    "values",
    [[], [0], [1e308, -1e308], [1e-320, 1e149], [float("nan"), float("inf"), 1], [1, 1 + 1e-15]],
)
def test_any_numbers_give_a_sound_file(values, log):
    svg = drawn(lambda panel: draw.series(panel, {"a": values}, ("x", "y"), log=log))
    assert "a" in lines_of_text(svg) and not re.search(r"\b(nan|inf)\b|\d{12}[ \"]", svg)


def test_text_that_xml_forbids_is_replaced():
    svg = drawn(lambda panel: draw.note(panel, Vector([0.5, 0.5]), "a\x1b\ud800b"))
    assert "a\ufffd\ufffdb" in lines_of_text(svg.encode())


def test_on_a_phone_the_panels_stand_in_a_column():
    def three(*panels):
        for panel in panels:
            draw.frame(panel, ((0, 1), (0, 1)), "A panel")

    lefts, tops, widths, _ = zip(*frames(drawn(three, narrow=True, columns=3)))
    assert len(set(lefts)) == 1 and tops[0] + widths[0] < tops[1] < tops[2]
    assert len({top for _, top, _, _ in frames(drawn(three, columns=3))}) == 1


def test_a_copy_of_a_pages_variables_has_the_same_panels():
    with draw.painting_svg(lambda picture: None):
        panels = draw.figure("A test")
    assert copy.deepcopy(panels)[0] is panels[0]


def test_it_needs_no_matplotlib():
    code = (
        "import sys; sys.modules['matplotlib'] = None\n"
        "from perceptron_from_scratch.drawing import *\n"
        "print(svg_of(lambda: figure('Alone')).encode())\n"
        "Playground()"
    )
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert ">Alone<" in done.stdout and "use draw.sliders" in done.stderr
