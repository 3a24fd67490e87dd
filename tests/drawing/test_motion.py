"""Sliders and animations: in a page, in a file and in a window."""

import matplotlib.pyplot as plt
import pytest
from matplotlib.backend_bases import FigureCanvasBase, MouseEvent, TimerBase
from painted import lines_of_text
from PIL import Image, ImageSequence

from perceptron_from_scratch import drawing as draw
from perceptron_from_scratch.drawing.matplotlib_painter import MatplotlibPainter

SLIDING = """
[panel] = draw.figure("Sliding", size=(4, 3))

def title(length, count):
    return f"{word} {length} x {count}"

def draw_arrow(length, count):
    draw.frame(panel, ((-length, length), (-1, 1)), title(length, count), equal=False)
    draw.dots(panel, [[0, 0]], f"{count} dots")

word = "length"
controls = [draw.Slider("length", 0.5, 500, 2, 0.1), draw.Slider("count", 1, 9, 3, step=1)]
draw.sliders("sliding", "It slides.", draw_arrow, controls)
"""
PLAYING = """
[panel] = draw.figure("Playing", size=(3, 2))
draw_frame = lambda word: draw.frame(panel, ((0, 1), (0, 1)), word)
draw.animate("playing", "It plays.", draw_frame, ["one", "one", "two", "three"], per_second=10)
"""


def picture_of(script, names):
    pictures = []
    names["draw"] = draw
    with draw.painting_svg(pictures.append):
        exec(script, names)
    [picture] = pictures
    return picture


def test_a_page_gets_the_sliders_and_a_picture_for_any_values():
    picture = picture_of(SLIDING, {})
    assert (picture.name, picture.description, picture.frames) == ("sliding", "It slides.", 0)
    assert [(s.name, s.low, s.high, s.value, s.step) for s in picture.sliders] == [
        ("length", 0.5, 500, 2, 0.1),
        ("count", 1, 9, 3, 1),
    ]
    moved = lines_of_text(picture.svg([0.7000000000000001, 99.0]))
    assert {"length 0.7 x 9", "9 dots"} <= set(moved) and "3 dots" not in moved
    assert "length 2.0 x 3" in lines_of_text(picture.svg())


def test_a_picture_keeps_the_variables_that_it_was_shown_with():
    picture = picture_of(SLIDING, names := {})
    names.update(panel="another figure's", word="later")
    del names["title"]
    before = dict(names)
    assert "length 1.0 x 1" in lines_of_text(picture.svg([1, 1]))
    assert names == before


def test_a_moving_figures_panels_hold_still():
    def frame_of(svg):
        return svg.split("<svg ")[2].partition(">")[0]

    moved = picture_of(SLIDING, {}).svg([500, 3])
    assert frame_of(moved) == frame_of(picture_of(SLIDING, {}).svg())


def test_a_value_that_fails_does_not_spoil_the_next():
    picture = picture_of(SLIDING.replace("{length} x", "{1 / (length - 1)} x"), {})
    still = picture.svg()
    with pytest.raises(ZeroDivisionError):
        picture.svg([1, 1])
    assert picture.svg() == still


def test_a_page_gets_any_frame_and_the_last_is_the_still():
    picture = picture_of(PLAYING, {})
    assert (picture.frames, picture.per_second, picture.sliders) == (4, 10, ())
    assert "two" in lines_of_text(picture.svg([2])) and picture.svg() == picture.svg([3])


def test_the_book_gets_a_still_and_a_gif(tmp_path):
    with draw.saving_to(tmp_path):
        exec(SLIDING + PLAYING, {"draw": draw})
    assert sorted(path.name for path in tmp_path.iterdir()) == ["playing.gif", "sliding.png"]
    with Image.open(tmp_path / "playing.gif") as gif:
        assert [frame.info["duration"] for frame in ImageSequence.Iterator(gif)] == [200, 100, 2100]


def test_a_window_plays_each_frame_and_then_pauses(monkeypatch):
    titles = []

    def watch():
        (canvas := plt.gcf()).canvas.draw()  # which starts the animation
        for _ in range(5):
            [(tick, _, _)] = timers[0].callbacks
            tick()
            titles.append(canvas.axes[0].get_title())

    timers = [TimerBase()]
    monkeypatch.setattr(FigureCanvasBase, "new_timer", lambda *_, **__: timers[0])
    monkeypatch.setattr(MatplotlibPainter, "will_save", lambda painter: False)
    monkeypatch.setattr(plt, "show", watch)
    exec(PLAYING, {"draw": draw})
    assert titles == ["one", "one", "two", "three", "three"]


def test_a_click_on_a_windows_slider_redraws_the_figure(monkeypatch):
    titles = []

    def click():
        panel, _, count = (canvas := plt.gcf()).axes
        titles.append(panel.get_title())
        canvas.canvas.draw()
        event = MouseEvent(
            "button_press_event", canvas.canvas, *count.transData.transform((7, 0.5)), 1
        )
        canvas.canvas.callbacks.process(event.name, event)
        titles.append(panel.get_title())
        canvas.canvas.draw()
        [legend] = canvas.legends
        assert count.bbox.y1 < legend.get_window_extent().y0 < panel.get_tightbbox().y0

    monkeypatch.setattr(MatplotlibPainter, "will_save", lambda painter: False)
    monkeypatch.setattr(plt, "show", click)
    exec(SLIDING, {"draw": draw})
    assert titles == ["length 2.0 x 3", "length 2.0 x 7"]
