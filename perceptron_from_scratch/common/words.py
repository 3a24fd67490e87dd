"""English lists and plurals, and users' own text in a message."""

import re
from collections.abc import Iterable


def plural(count: int, noun: str) -> str:
    """
    >>> plural(1, "row"), plural(2, "row"), plural(0, "entry"), plural(3, "class")
    ('1 row', '2 rows', '0 entries', '3 classes')
    """
    if count == 1:
        return f"1 {noun}"
    if noun.endswith("y") and noun[-2] not in "aeiou":
        return f"{count} {noun[:-1]}ies"
    return f"{count} {noun}es" if noun.endswith("s") else f"{count} {noun}s"


def listed(items: Iterable[object], last: str = "and", most: int | None = None) -> str:
    """Each item once, as a sentence would list them.

    >>> listed("abca"), listed([1, 2], "or"), listed("abcde", most=2)
    ('a, b and c', '1 or 2', 'a, b and 3 more')
    """
    words = list(dict.fromkeys(map(str, items)))
    if most is not None and len(words) > most:
        words[most:] = [f"{len(words) - most} more"]
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if words[1:] else "".join(words)


def shortened(text: str, length: int) -> str:
    return text if len(text) <= length else text[: length - 3] + "..."


def printable(text: str) -> str:
    r"""The text with its control characters spelled out, so that a terminal does not obey them.

    >>> print(printable("\x1b[2Jpêche"))
    \x1b[2Jpêche

    So are the surrogates that stand for bad bytes in a file's name, as UTF-8 cannot hold them.
    """
    unfit = r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]"
    return re.sub(unfit, lambda found: repr(found[0])[1:-1], text)
