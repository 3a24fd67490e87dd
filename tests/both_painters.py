"""Drawing each figure under both painters, from one run of the code that computes it."""

import inspect
from collections.abc import Iterator

import matplotlib.pyplot as plt

from perceptron_from_scratch import drawing

ENDINGS = {"show", "animate", "sliders"}


def draw_twice(patch, shown):
    """Note each `draw.` call that matplotlib serves, and make it again with the SVG painter.

    `shown` is given each figure's name and description, its matplotlib Figure and its Picture.
    For a figure that moves, both hold the still.
    """
    beginnings, calls = [], []

    def beginning(function):
        def begin(*arguments, **options):
            panels = function(*arguments, **options)
            beginnings.append((function, arguments, options, panels))
            calls.clear()
            return panels

        return begin

    def noting(function):
        def note(*arguments, **options):
            arguments = [list(a) if isinstance(a, Iterator) else a for a in arguments]
            calls.append((function, arguments, options))
            return function(*arguments, **options)

        return note

    def afresh(draw):
        def draw_afresh(*values):
            calls.clear()
            draw(*values)

        return draw_afresh

    def ending(function):
        def end(name, description, *motion, **options):
            canvas = plt.gcf()
            function(name, description, *map(afresh, motion[:1]), *motion[1:], **options)
            shown(name, description, canvas, _repeated(beginnings.pop(), calls))

        return end

    for name in drawing.__all__:
        if inspect.isfunction(function := getattr(drawing, name)):
            wrap = beginning if name == "figure" else ending if name in ENDINGS else noting
            if name not in {"painting_svg", "saving_to", "svg_of"}:
                patch.setattr(drawing, name, wrap(function))


def _repeated(beginning, calls):
    figure, arguments, options, panels = beginning
    pictures = []
    with drawing.painting_svg(pictures.append):
        twins = dict(zip(map(id, panels), figure(*arguments, **options)))

        def twin(value):
            is_panels = isinstance(value, list | tuple) and value and id(value[0]) in twins
            return list(map(twin, value)) if is_panels else twins.get(id(value), value)

        for function, arguments, options in calls:
            function(*map(twin, arguments), **options)
    return pictures[0]
