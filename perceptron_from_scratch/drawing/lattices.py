"""The outline of a region that is known only at the points of a lattice."""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from .._sampling import Window
from ..common import InputError
from ..datasets import evenly_spaced
from ..matrix import Matrix
from .arguments import require_drawable

Node = tuple[int, int]  # a place on the lattice: its column, and its row
Point = tuple[float, float]


class Region(NamedTuple):
    outline: list[Point]  # one polygon to fill, which takes in every island and hole
    edges: list[list[Point]]  # the parts of it that are not the window's own edge


class Lattice:
    """Evenly spaced points that fill a window, with `samples` of them along each side."""

    def __init__(self, window: Window, samples: int) -> None:
        if samples < 2:
            raise InputError(f"A lattice needs 2 or more samples along a side, not {samples}.")
        require_drawable(samples**2)
        self.samples = samples
        self.across, self.up = (evenly_spaced(low, high, samples) for low, high in window)

    def points(self) -> Matrix:
        """One point to a column, row by row from the bottom."""
        return Matrix([self.across * self.samples, [x1 for x1 in self.up for _ in self.across]])

    def between(self, start: Node, end: Node, fraction: float) -> Point:
        x, y = self.across[start[0]], self.up[start[1]]
        return x + fraction * (self.across[end[0]] - x), y + fraction * (self.up[end[1]] - y)

    def above(self, heights: Sequence[float], level: float) -> Region:
        """Where some heights, one for each of `points` and in their order, are above a level."""

        def crossing(inside: Node, outside: Node) -> float:
            high, low = (heights[column + self.samples * row] for column, row in (inside, outside))
            return (high - level) / (high - low)

        higher = [index for index, height in enumerate(heights) if height > level]
        return self.region({(i % self.samples, i // self.samples) for i in higher}, crossing)

    def region(self, inside: set[Node], crossing: Callable[[Node, Node], float]) -> Region:
        """`crossing` says how far from a node inside to its neighbour outside the border lies."""
        outline: list[Point] = []
        edges = []
        for border in borders(inside):
            for in_view, pairs in groupby([*border, border[0]], lambda pair: self._has(pair[1])):
                if in_view:
                    edges.append([self.between(a, b, crossing(a, b)) for a, b in pairs])
                    outline += edges[-1]
                else:
                    outline += [self.between(a, a, 0) for a, _ in pairs]
            outline.append(outline[0])  # out and back along one line encloses nothing
        return Region(outline, edges)

    def _has(self, node: Node) -> bool:
        return min(node) >= 0 and max(node) < self.samples


def borders(inside: set[Node]) -> Iterator[list[tuple[Node, Node]]]:
    """Walk round each border of a set of nodes, giving the (inside, outside) pairs on the way."""
    ways = [(1, 0), (0, 1), (-1, 0), (0, -1)]
    left = {(x, y, dx, dy) for x, y in inside for dx, dy in ways if (x + dx, y + dy) not in inside}
    while left:
        loop = []
        x, y, dx, dy = min(left)
        while (x, y, dx, dy) in left:
            left.remove((x, y, dx, dy))
            loop.append(((x, y), (x + dx, y + dy)))
            if (x - dy, y + dx) not in inside:  # turn round this node
                dx, dy = -dy, dx
            elif (x - dy + dx, y + dx + dy) not in inside:  # go straight on
                x, y = x - dy, y + dx
            else:  # turn the other way
                x, y, dx, dy = x - dy + dx, y + dx + dy, dy, -dx
        yield loop
