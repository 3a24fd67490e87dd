"""Reading an answer as people type it. It is only ever matched against patterns, never run."""

import re
import unicodedata
from collections.abc import Sequence
from fractions import Fraction

from ..common import InputError

LONGEST = 100
LETTERS = "ABCDEFGH"
DECIMAL = r"(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d\d?)?"
NUMBER = re.compile(rf"([-+]?{DECIMAL})(?:/([-+]?{DECIMAL}))?")
# Names such as "w0 =", and the words and signs that people put round their numbers.
DECORATION = r"\b[a-z][\w^-]*\s*[=:]|\b(?:vector|matrix|class|and|deg(?:rees?)?)\b|[=°]|\.$"
OUT_OF_ORDER = r"\b(?:b|bias)\s*[=:].*\bw"
NAMES = [r"\b([pqr])\s*[=:]", *(rf"\b{letter}_?(\d+)\s*[=:]" for letter in "hwx")]
BRACKETS = r"[][(){}<>]"


def read_numbers(typed: str, count: int) -> list[Fraction]:
    """Exactly `count` numbers, or else an InputError that says what to type.

    >>> [float(number) for number in read_numbers("w = (1/2, -.5), b = 3", 3)]
    [0.5, -0.5, 3.0]
    """
    text = _tidied(typed)
    if count == 1 and text.count("=") == 1:  # as in "a . b = 7"
        text = text.partition("=")[2]
    named = [re.findall(pattern, text) for pattern in NAMES]
    if re.search(OUT_OF_ORDER, text) or any(names != sorted(names) for names in named):
        raise InputError("Give the numbers in the order that the problem names them.")
    words = _words(text)
    if len(words) > count and (count > 1 or not re.search(BRACKETS, text)):
        # Too many, so these may be decimal commas: "0,5" or "0,5; 1,5".
        with_points = _words(re.sub(r"(?<=\d),(?=\d)", ".", text))
        if len(with_points) == count and all(map(NUMBER.fullmatch, with_points)):
            words = with_points
    numbers = [_number(word) for word in words]
    if len(numbers) != count:
        wanted = "one number" if count == 1 else f"{count} numbers, with commas or spaces between"
        found = f" That was {len(numbers)}." if numbers else ""
        raise InputError(f"Type {wanted}.{found}")
    return numbers


def read_choice(typed: str, choices: Sequence[str]) -> int:
    """Which choice was meant, by its letter, its own words, or both."""
    words = _words(_tidied(typed).replace(". ", " "))
    for index, choice in enumerate(choices):
        letter, own = [LETTERS[index].lower()], _words(choice.lower())
        if words in (letter, own, letter + own):
            return index
    raise InputError(f"Type the letter of one choice, from A to {LETTERS[len(choices) - 1]}.")


def _tidied(typed: str) -> str:
    if len(typed) > LONGEST:
        raise InputError(f"An answer can be at most {LONGEST} characters long.")
    # NFKC would run 1½ together as 11/2, and 2² as 22.
    text = re.sub(r"(?<=\d)(?=[¼-¾⅐-⅞²³¹])", "^", typed)
    text = unicodedata.normalize("NFKC", text).lower().strip()
    text = re.sub("[≈~]", "=", text)
    text = re.sub(r"[\N{MINUS SIGN}\N{EN DASH}]\s*|-\s+", "-", text)
    text = re.sub(r"\s*[/\N{FRACTION SLASH}\N{DIVISION SIGN}]\s*", "/", text)
    # A working puts a negative number in brackets, as in 7 / (-5).
    bracketed = rf"\(\s*([-+]?{DECIMAL})\s*\)"
    return re.sub(rf"(?<=/){bracketed}|(?<![\w)]){bracketed}(?=/)", r"\1\2", text)


def _words(text: str) -> list[str]:
    return re.sub(f"{DECORATION}|{BRACKETS}|[,;]", " ", text.replace("°", " ")).split()


def _number(word: str) -> Fraction:
    found = NUMBER.fullmatch(re.sub(r"(?<=\d)deg(rees?)?$", "", word))
    if not found:
        raise InputError(f"{word!r} is not a number. Work it out, and type it like -2, 0.5 or 1/2.")
    top, bottom = Fraction(found[1]), Fraction(found[2] or 1)
    if bottom == 0:
        raise InputError(f"{word!r} divides by zero.")
    return top / bottom
