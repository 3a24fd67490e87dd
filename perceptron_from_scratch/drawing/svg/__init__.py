"""The painter for a browser and for paper. It writes SVG, and needs nothing but Python.

    painter.py   a figure from its start to its Picture, which can be drawn again
    sheet.py     where the title, the panels and the legend go
    flat.py      a flat panel: it keeps what is drawn on it, and paints that in a frame
    solid.py     the same in 3D
    board.py     what those two share
    axis.py      limits and ticks
    marks.py     lines, polygons, words, arrows and images
    markup.py    the SVG itself

Lengths are in points, 72 to the inch, and the defaults are matplotlib's.
"""

from .painter import Picture, SvgPainter

__all__ = ["Picture", "SvgPainter"]
