"""One drawn problem: its text, its working, and how an answer to it is marked."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import combinations
from typing import NamedTuple

from ..common import plural
from .figure import Figure
from .notation import paragraphs, show, table
from .typed_answers import LETTERS, read_choice, read_numbers

Numbers = Sequence[float]


class Mark(NamedTuple):
    right: bool
    message: str


@dataclass(frozen=True)
class Problem:
    """A question, and what its template worked out. With choices, an answer is [its index]."""

    question: str
    steps: str
    answer: Numbers
    mistakes: Mapping[str, Numbers] = field(default_factory=dict)  # what to say: the wrong answer
    places: int | None = None  # None for an exact answer
    choices: Sequence[str] = ()
    fault: Callable[[list[Fraction]], str] | None = None  # an open problem's test; "" is a pass
    figure: Figure | None = None  # any choices are lettered in it

    @property
    def prompt(self) -> str:
        """The question and its rounding, without the choices."""
        if self.places is None:
            return self.question
        places = plural(self.places, "decimal place")
        return f"{self.question} Answer to {places}, and work to 4 places."

    @property
    def lettered(self) -> list[str]:
        return [f"{letter}. {choice}" for letter, choice in zip(LETTERS, self.choices)]

    @property
    def text(self) -> str:
        """All that is asked, with any picture put into words."""
        seen = f"The picture, in words: {self.figure.words}" if self.figure else ""
        across = 4 if all(len(choice) < 15 for choice in self.lettered) else 2
        rows = [self.lettered[i : i + across] for i in range(0, len(self.choices), across)]
        return paragraphs(self.prompt, seen, table(*rows))

    @property
    def tolerance(self) -> float:
        """One in the last place asked for."""
        return 0 if self.places is None else 1 / 10.0**self.places

    @property
    def limits(self) -> tuple[float, float]:
        """The lowest and the highest answers accepted, where one number is asked for."""
        [answer] = self.rounded(self.answer)
        return answer - self.tolerance, answer + self.tolerance

    @property
    def solution(self) -> str:
        return self.written(self.answer)

    @property
    def working(self) -> str:
        return paragraphs(
            self.steps, f"{'One answer' if self.fault else 'Answer'}: {self.solution}"
        )

    @property
    def usual_mistakes(self) -> str:
        lines = [f"If you got {self.written(wrong)}: {why}" for why, wrong in self.mistakes.items()]
        return paragraphs(*lines)

    def written(self, answer: Numbers) -> str:
        """A right or a wrong answer, as the key gives it."""
        if self.choices:
            return LETTERS[int(answer[0])]
        entries = [
            show(x) if self.places is None else f"{x:.{self.places}f}" for x in self.rounded(answer)
        ]
        return entries[0] if len(entries) == 1 else f"({', '.join(entries)})"

    def rounded(self, answer: Numbers) -> list[float]:
        return [round(number, self.places or 4) + 0 for number in answer]

    def mark(self, typed: str) -> Mark:
        """Mark what was typed. Raises InputError if it cannot be read as an answer at all."""
        if self.choices:
            given = [Fraction(read_choice(typed, self.choices))]
        else:
            given = read_numbers(typed, len(self.answer))
        if self.fault:
            fault = self.fault(given)
            return Mark(not fault, f"Not right. {fault}" if fault else "Right.")
        numbers = [float(number) for number in given]
        if _near(numbers, self.rounded(self.answer), self.tolerance):
            return Mark(True, "Right.")
        for advice, wrong in self.mistakes.items():
            if _near(numbers, self.rounded(wrong), self.tolerance):
                return Mark(False, f"Not right. {advice}")
        return Mark(False, "Not right.")

    def is_fair(self) -> bool:
        """Can each usual mistake be told from the rest, and is the rounding beyond doubt?"""
        if self.places and any(abs(x * 10**self.places % 1 - 0.5) < 0.1 for x in self.answer):
            return False
        outcomes = map(self.rounded, [self.answer, *self.mistakes.values()])
        return not any(_near(a, b, 2 * self.tolerance) for a, b in combinations(outcomes, 2))


def _near(these: Numbers, those: Numbers, tolerance: float) -> bool:
    return all(abs(a - b) <= tolerance + 1e-9 for a, b in zip(these, those, strict=True))
