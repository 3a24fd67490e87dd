"""What each painter drew, in one form, so that the two can be compared."""

from math import isnan
from xml.etree import ElementTree

from matplotlib.colors import to_hex
from pytest import approx

from perceptron_from_scratch.drawing.svg.marks import Arrow, Image, Line, Polygon, Words

SVG = "{http://www.w3.org/2000/svg}"


def lines_of_text(svg):
    return [span.text for span in ElementTree.fromstring(svg).iter(f"{SVG}tspan") if span.text]


def assert_alike(canvas, picture):
    sheet, written = picture.sheet, lines_of_text(picture.svg())
    assert (sheet.title, len(sheet.panels)) == (canvas.get_suptitle(), len(canvas.axes))
    assert [sheet.width / 72, sheet.height / 72] == approx(list(canvas.get_size_inches()))
    labels = [label for ax in canvas.axes for label in ax.get_legend_handles_labels()[1]]
    assert set(sheet.legend()) == set(labels) <= set(written)
    for ax, panel in zip(canvas.axes, sheet.panels):
        theirs, ours = _of_matplotlib(ax), _of_svg(panel)
        for part in theirs:
            assert ours[part] == (approx(theirs[part]) if part == "window" else theirs[part]), part
        for words in [ax.get_title(), *(theirs["names"] if ax.axison else [])]:
            assert set(words.splitlines()) <= set(written)


def _of_matplotlib(ax):
    is_solid = ax.name == "3d"
    axes = [ax.xaxis, ax.yaxis, *([ax.zaxis] if is_solid else [])]
    limits = [ax.get_xlim(), ax.get_ylim(), *([ax.get_zlim()] if is_solid else [])]
    columns = [line.get_data_3d() if is_solid else line.get_data() for line in ax.lines]
    outlines = [_open(patch.get_xy().tolist()) for patch in ax.patches]
    return {
        "title": ax.get_title(),
        "names": [axis.get_label_text() for axis in axes],
        "logarithmic": [axis.get_scale() == "log" for axis in axes],
        "window": [end for ends in limits for end in ends],
        "view": (ax.elev, ax.azim) if is_solid else (ax.get_aspect() == 1, ax.axison),
        "words": [(t.get_text(), to_hex(t.get_color())) for t in ax.texts if t.get_text()],
        "arrows": sum(getattr(text, "arrow_patch", None) is not None for text in ax.texts),
        "lines": [
            (to_hex(line.get_color()), _style(line.get_linestyle()), _style(line.get_marker()))
            for line in ax.lines
        ],
        "polygons": len(ax.patches) + len(ax.collections),
        "vertices": _flat([*columns, *outlines]),
        "pixels": _flat(row for image in ax.images for row in image.get_array().tolist()),
    }


def _of_svg(panel):
    def marks(kind):
        return [mark for mark in panel.marks if isinstance(mark, kind)]

    axes = panel.axes.values()
    outlines = [_open(list(zip(*m.columns))) for m in marks(Polygon) if not m.triangles]
    is_solid = len(axes) == 3
    return {
        "title": panel.title,
        "names": [axis.label for axis in axes],
        "logarithmic": [axis.is_log for axis in axes],
        "window": [end for axis in axes for end in axis.limits()],
        "view": (panel.elevation, panel.bearing) if is_solid else (panel.is_equal, panel.has_frame),
        "words": [(mark.words, to_hex(mark.color)) for mark in marks(Words) if mark.words],
        "arrows": len(marks(Arrow)),
        "lines": [(to_hex(mark.color), mark.linestyle, mark.marker) for mark in marks(Line)],
        "polygons": len(marks(Polygon)),
        "vertices": _flat([*(mark.columns for mark in marks(Line)), *outlines]),
        "pixels": _flat(row for image in marks(Image) for row in image.rows),
    }


def _style(name):
    return name.replace("None", "")


def _open(corners):
    """matplotlib ends a polygon with its first corner again."""
    return corners[:-1] if len(corners) > 1 and corners[0] == corners[-1] else corners


def _flat(tables):
    return [float(x) for table in tables for row in table for x in row if not isnan(x)]
