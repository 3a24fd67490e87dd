"""Comparing printed text from two Pythons."""

import re

import pytest

NUMBER = re.compile(r"-?\d+(?:\.(\d+))?(?:e[-+]\d+)?")


def agree(got, stored):
    """The same words, and the same numbers but for 1 in the last decimal place."""

    def close(a, b):
        last_place = 1.01 * 10 ** -len(b[1]) if b[1] and "e" not in b[0] else 0
        return float(a[0]) == pytest.approx(float(b[0]), rel=1e-9, abs=max(last_place, 1e-9))

    same_words = NUMBER.sub("#", got).split() == NUMBER.sub("#", stored).split()
    return same_words and all(map(close, NUMBER.finditer(got), NUMBER.finditer(stored)))
