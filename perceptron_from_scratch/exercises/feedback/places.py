"""Which entries are wrong, and which are right."""

from collections.abc import Iterator

from ...common import listed
from ..cases import contents, kind, same
from .evidence import Part, common
from .relations import Entry
from .values import entries, named


def wrong_items(parts: list[Part]) -> str:
    """In an answer that is a list of layers, say, which of them are wrong."""
    places = [(part, list(_items(part))) for part in parts]
    for words in common([facts for part, facts in places if not part.right]):
        if sum(words not in facts for _, facts in places) >= 3:
            return words
    return ""


def _items(part: Part) -> Iterator[str]:
    whole = part.outcome.case.expected
    for key in part.path:
        inside = contents(whole) or {}
        if isinstance(whole, (list, tuple)) and isinstance(key, int):
            noun, last = kind(inside[key]), len(inside) - 1
            if key < last:
                yield f"the last {noun} is always right. Only those before it go wrong."
            if key > 0:
                yield f"the first {noun} is always right. Only those after it go wrong."
            if key == last:
                yield f"only the last {noun} goes wrong."
            if key == 0:
                yield f"only the first {noun} goes wrong."
        whole = inside[key]


def wrong_entries(numbers: list[Entry], it: str) -> str:
    """The narrowest description that takes in every wrong entry of these blocks."""
    numbers = [entry for entry in numbers if entry.position and not entry.part.right]
    if not numbers:
        return ""
    if all(
        entry.before is not None and not _is_still(entry) for entry in numbers if not entry.is_right
    ):
        numbers = [entry for entry in numbers if not _is_still(entry)]  # those say nothing
    places = [(entry.is_right, list(_places(entry))) for entry in numbers]
    wrong = [facts for is_right, facts in places if not is_right]
    covered = {words: sum(words in facts for _, facts in places) for words in common(wrong)}
    if len({tuple(entries(entry.part.expected)) for entry in numbers}) == 1:
        positions = sorted({entry.position for entry in numbers if not entry.is_right})
        if len(positions) <= 2:
            words = f"at {listed(map(named, positions))}"
            covered[words] = sum(entry.position in positions for entry in numbers)
    words = min(covered, key=covered.__getitem__, default="")
    if words and len(numbers) - covered[words] >= 5 and len(wrong) >= 0.6 * covered[words]:
        return f"{it} goes wrong only {words}."
    return ""


def _is_still(entry: Entry) -> bool:
    return entry.before is not None and same(entry.right, entry.before)


def _places(entry: Entry) -> Iterator[str]:
    at, block = entry.position, entry.part.expected
    axes = [("entry", len(block))] if len(at) == 1 else zip(["row", "column"], block.shape)
    for i, (noun, count) in zip(at, axes):
        yield f"in its first {noun}" if i == 0 else f"after its first {noun}"
        yield f"in its last {noun}" if i == count - 1 else f"before its last {noun}"
        for name, value in entry.part.outcome.inputs.items():
            if type(value) is int:
                yield f"{'in' if i == value else 'outside'} {noun} number `{name}`"
    if len(at) == 2:
        yield "on the diagonal" if at[0] == at[1] else "off the diagonal"
        if at[0] != at[1]:
            yield f"{'above' if at[0] < at[1] else 'below'} the diagonal"
    if entry.before is not None and not _is_still(entry):
        yield f"where it should go {'up' if entry.right > entry.before else 'down'}"
    for name, value in [("the right entry", entry.right), *entry.quantities.items()]:
        if value <= 0 and (name == "the right entry" or name.endswith(("[i]", "[j]"))):
            name = f"`{name}`" if "[" in name else name
            yield f"where {name} is {'negative' if value < 0 else '0'}"
