"""SVG elements from plain numbers. All that a reader wrote comes through here, and stays text."""

import re
import struct
import zlib
from base64 import b64encode
from collections.abc import Iterable, Sequence
from html import escape
from itertools import groupby, pairwise
from math import isfinite
from typing import Any

from ..._checks import is_number
from ...common import InputError, listed
from ..style import as_hex

Place = tuple[float, float]

FONT = "DejaVu Sans,Verdana,sans-serif"  # matplotlib's, and one whose letters are as wide
LINE_HEIGHT = 1.2  # in font sizes, as are the next two
ASCENT, DESCENT = 0.76, 0.22
_FAR = 100_000  # a browser is slow to draw, or loses, a line that runs much further than this

_NAMED = re.findall(
    r"\w+",
    """none black white grey red green blue orange purple pink brown yellow gray silver cyan magenta
    gold navy teal olive lime maroon violet indigo crimson turquoise coral salmon skyblue darkblue
    darkgreen darkred darkorange darkgrey darkgray lightblue lightgreen lightgrey lightgray""",
)
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def element(tag: str, content: str = "", **attributes: object) -> str:
    """The content is markup already. An attribute that is None is left out.

    >>> element("path", stroke_width=1 / 3, fill=None)
    '<path stroke-width="0.33"/>'
    """
    pairs = [
        f' {name.replace("_", "-")}="{round(value, 2) if isinstance(value, float) else value}"'
        for name, value in attributes.items()
        if value is not None
    ]
    return f"<{tag}{''.join(pairs)}>{content}</{tag}>" if content else f"<{tag}{''.join(pairs)}/>"


def as_text(words: str) -> str:
    return escape(_NOT_IN_XML.sub("\ufffd", words))


def paint(colour: Any) -> str:
    """A colour as SVG writes it.

    >>> paint("black"), paint((1, 0.5, 0))
    ('black', '#FF8000')
    """
    if is_rgb(colour):
        return as_hex(colour)
    if colour in _NAMED or re.fullmatch("#([0-9a-fA-F]{3}){1,2}", str(colour)):
        return str(colour)
    raise InputError(
        f"{colour!r} is not a colour that can be drawn here. Use draw.GREEN, draw.PURPLE or "
        f'draw.ORANGE, a code such as "#0072B2", or a name: {listed(_NAMED[1:], "or", 12)}.'
    )


def is_rgb(colour: Any) -> bool:
    is_triple = isinstance(colour, tuple | list) and len(colour) == 3
    return is_triple and all(is_number(part) and 0 <= part <= 1 for part in colour)


def path(xs: Sequence[float], ys: Sequence[float]) -> str:
    """The `d` of a path through these points. It is broken at any that is not finite.

    Steps take fewer digits than places, and as they are whole tenths, no rounding builds up.

    >>> path([10, 11, 11.5, float("nan"), 2, 3], [20, 21, 19, 0, 2, 3])
    'M10 20l1 1 0.5 -2M2 2l1 1'
    """
    pieces = []
    for is_drawn, places in groupby(map(_in_tenths, xs, ys), bool):
        if is_drawn:
            moves = pairwise([(0, 0), *(place for place, _ in groupby(places))])  # no repeats
            start, *steps = (f"{(x - a) / 10:.7g} {(y - b) / 10:.7g}" for (a, b), (x, y) in moves)
            pieces.append(f"M{start}l{' '.join(steps)}".removesuffix("l"))
    return "".join(pieces)


def _in_tenths(x: float, y: float) -> tuple[int, ...]:
    if -_FAR < x < _FAR and -_FAR < y < _FAR:
        return round(10 * x), round(10 * y)
    if not (isfinite(x) and isfinite(y)):
        return ()
    shrink = _FAR / max(abs(x), abs(y))  # from so far off, only the direction matters
    return round(10 * (shrink * x)), round(10 * (shrink * y))


def joined(places: Iterable[Place]) -> str:
    return path(*zip(*places))


def text_width(words: str, size: float) -> float:
    """About how wide the longest line is. Only a browser knows exactly."""

    def width(letter: str) -> float:
        if letter in " .,:;'!|()-/fijlrtI":
            return 0.34
        if letter in "mwMW%" or letter > "\u2e80":  # from there on, the square letters of Asia
            return 0.95
        return 0.82 if letter in "+=<>\u2212" else 0.63

    return size * max(sum(map(width, line)) for line in words.split("\n"))


def text_height(words: str, size: float) -> float:
    return size * (ASCENT + DESCENT + LINE_HEIGHT * words.count("\n")) if words else 0.0


def text(
    words: str, place: Place, size: float = 10, ha: str = "center", va: str = "center", **look: Any
) -> str:
    """Lines of words, set against a place. `rotation` turns them about it, anticlockwise."""
    (x, y), lines = place, words.split("\n")
    if not words or not (abs(x) < _FAR and abs(y) < _FAR):
        return ""
    rotation = look.pop("rotation", 0)
    top = y - part_above(words, size, va)
    spans = [
        element("tspan", as_text(line), x=x, y=top + size * (ASCENT + LINE_HEIGHT * number))
        for number, line in enumerate(lines)
    ]
    return element(
        "text",
        "".join(spans),
        font_size=size,
        text_anchor={"left": None, "center": "middle", "right": "end"}[ha],
        transform=f"rotate({-rotation:.1f} {x:.1f} {y:.1f})" if rotation else None,
        **look,
    )


def part_above(words: str, size: float, va: str) -> float:
    """How far above their place the words begin."""
    height = text_height(words, size)
    return {"top": 0, "center": height / 2, "baseline": height - DESCENT * size}.get(va, height)


def png_address(rows: Sequence[Sequence[Sequence[float]]]) -> str:
    """Rows of (red, green, blue), top row first, as a PNG file inside an address."""

    def chunk(kind: bytes, data: bytes) -> bytes:
        return (
            struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
        )

    lines = [bytes([0, *(round(255 * part) for pixel in row for part in pixel)]) for row in rows]
    header = struct.pack(">IIBBBBB", len(rows[0]), len(rows), 8, 2, 0, 0, 0)  # 8 bits, RGB
    chunks = [(b"IHDR", header), (b"IDAT", zlib.compress(b"".join(lines))), (b"IEND", b"")]
    file = b"\x89PNG\r\n\x1a\n" + b"".join(chunk(*parts) for parts in chunks)
    return f"data:image/png;base64,{b64encode(file).decode()}"
