"""Which way a function fails, and the input that shows it best."""

import re
from contextlib import suppress

from ...cases import Case, contents, kind
from ...results import Place
from ...running.attempt import Attempt
from ...running.trial import Trial
from .laboratory import Laboratory
from .outcomes import Entry, Outcome, Part, entries_of, subject
from .signature import parameters
from .values import Path, is_block, is_huge, role

SLIPS = (TypeError, NameError, AttributeError)  # errors that the input is seldom to blame for


class Fault:
    """Wrong answers to ordinary inputs, and the part of them that is most worth speaking of."""

    def __init__(self, answered: list[Outcome]) -> None:
        self.outcomes = answered
        self.by_role: dict[Path, list[Part]] = {}
        for part in (part for outcome in answered for part in outcome.parts):
            self.by_role.setdefault(role(part.path), []).append(part)
        faulty = [at for at, parts in self.by_role.items() if not all(p.right for p in parts)]
        self.roles = sorted(faulty, key=lambda at: _rank(self.by_role[at][0].expected))
        self.it = subject(self.roles[0])  # such as "your answer", or "`bias`"
        self.wrong = [part for part in self.by_role[self.roles[0]] if not part.right]
        self.misfits = [part for part in self.wrong if not part.fits]  # of the wrong kind or size
        self._entries: dict[Path, list[Entry]] = {}

    def numbers(self, at: Path | None = None) -> list[Entry]:
        """Every number in that part, or in another."""
        at = self.roles[0] if at is None else at
        if at not in self._entries:
            self._entries[at] = [x for p in self.by_role[at] if p.fits for x in entries_of(p)]
        return self._entries[at]


def _rank(expected: object) -> int:
    """A part with the wrong make-up is told first. A yes or no tells least."""
    return 2 if type(expected) is bool else 1 if is_block(expected) else 0


class Evidence:
    """All that a rule may read. At most one of `changed`, `crash`, `fault` and `edge` is set."""

    def __init__(self, attempt: Attempt, outcomes: list[Outcome], lab: Laboratory) -> None:
        self.exercise, self.code = attempt.exercise, attempt.definition
        self.source = re.sub(r"\r\n?", "\n", attempt.source)
        self.outcomes, self.lab = outcomes, lab
        self.failed = [outcome for outcome in outcomes if not outcome.right]
        self.ordinary = sorted([o for o in outcomes if o.ordinary], key=lambda o: o.bulk)
        self.answered = [outcome for outcome in self.ordinary if not outcome.raised]
        self.crashed = [outcome for outcome in self.ordinary if outcome.raised]

        self.changed: Outcome | None = None  # it changes an argument
        self.crash: Outcome | None = None  # it raises an error on an ordinary input
        self.fault: Fault | None = None  # it gives wrong answers to ordinary inputs
        self.edge: Outcome | None = None  # it fails only a guard or an extreme case
        self._attempt = attempt
        if not is_huge(self.failed[-1].got):
            with suppress(Exception):  # an answer too strange to take apart is only shown
                self._sort_out()

    def _sort_out(self) -> None:
        first = self.failed[0]
        slips = [outcome for outcome in self.crashed if type(outcome.got) in SLIPS]
        if not first.ordinary and first.answered_rightly:
            self.changed = first
        elif not first.ordinary:
            self.edge = first
        elif changed := [outcome for outcome in self.answered if outcome.changed]:
            self.changed = changed[0]
        elif slips or all(outcome.right for outcome in self.answered):
            self.crash = (slips or self.crashed)[0]
        elif len(self.crashed) > len(self.answered) / 2:
            self.crash = self.crashed[0]
        else:
            self.fault = Fault(_wrong_single_steps(self.answered) or self.answered)

    @property
    def shown(self) -> Outcome:
        """The call that the message shows, unless a finding brings its own."""
        if self.fault:
            return self.fault.wrong[0].outcome
        return self.changed or self.crash or self.edge or self.failed[-1]

    def place(self, outcome: Outcome) -> Place | None:
        """The learner's line that raised this call's error."""
        return self._attempt.where(outcome.got) if outcome.raised else None

    def line(self, number: int) -> Place:
        return Place(self.exercise.file, number, self.source.split("\n")[number - 1].strip())

    def is_own_guard(self, outcome: Outcome) -> bool:
        """Did the learner's own `raise` or `assert` stop this call?"""
        place = self.place(outcome)
        guard = place and re.search(
            r"(?:^|: )(?:assert\b|raise (\w+))", place.code.partition("#")[0]
        )
        return guard is not None and kind(outcome.got) == (guard[1] or "AssertionError")


def _wrong_single_steps(outcomes: list[Outcome]) -> list[Outcome]:
    """Training runs of one update, if the update itself is wrong. They show that best."""
    steps = [
        outcome
        for outcome in outcomes
        if outcome.inputs.get("start")
        and len(outcome.inputs.get("examples", ())) == outcome.inputs.get("max_epochs") == 1
    ]
    if any(len(contents(getattr(step.got, "mistakes_per_epoch", 0)) or ()) > 1 for step in steps):
        return []  # they ran for more than the one epoch
    parts = [part for step in steps for part in step.parts if part.path[:1] == ("perceptron",)]
    return [] if all(part.right for part in parts) else steps


def gather(attempt: Attempt, cases: list[Case], trials: list[Trial]) -> Evidence:
    """The last of these trials failed. Try the cases that come after it too."""
    lab, trials = Laboratory(attempt), list(trials)
    with suppress(LookupError):
        for case in cases[len(trials) :]:
            if not trials[-1].right and is_huge(trials[-1].got):
                break
            trials.append(lab.trial(case))
    names = parameters(attempt.exercise)
    outcomes = [Outcome(t.case, t.got, t.raised, t.printed, t.changed, names) for t in trials]
    return Evidence(attempt, outcomes, lab)
