"""Running one exercise's tests on a learner's code, and giving the verdict."""

import ast
import math
import re
import sys
from contextlib import suppress
from functools import cache, partial
from time import process_time
from typing import Any

from ..cases import Case, Tests, same
from ..catalogue import LEARNER_PACKAGE, Exercise
from ..feedback.causes import fitted
from ..feedback.edits import FUNCTIONS, place_of_fault
from ..feedback.evidence import Inputs, Outcome
from ..feedback.experiments import Laboratory
from ..feedback.message import Setting, explain
from ..feedback.values import copied, is_huge
from ..handout.stubs import stub
from ..results import Refused, Result, Status
from ..running.attempt import Attempt
from ..running.limits import CPU_SECONDS, compile_counting
from ..source import is_stub

FURTHER_STEPS = 30_000  # for each call that is made only to explain a failure
EDITED_STEPS = 3_000  # for each call of an edited function


def judge(attempt: Attempt, tests: Tests) -> Result:
    """The first failure settles the mark. The other cases are then tried, to explain it."""
    if attempt.definition and is_stub(attempt.definition):
        return _misplaced_body(attempt)
    cases = [case for test in tests.values() for case in test]
    exercise, trial = attempt.exercise, _Trial(attempt, cases)
    waiting = iter(sorted(cases, key=lambda case: not case.ordinary or case.is_guard))
    outcomes = []
    for case in waiting:
        outcomes.append(first := trial.outcome(case))
        if not first.right:
            break
    else:
        return Result(exercise.name, "passed")
    if first.raised and isinstance(first.got, (NotImplementedError, RecursionError, MemoryError)):
        raise first.got
    trial.explaining = True
    with suppress(LookupError):
        for case in waiting:
            if not outcomes[-1].right and is_huge(outcomes[-1].got):
                break
            outcomes.append(trial.outcome(case))

    status: Status = "error" if first.raised and not first.case.is_guard else "failed"
    library = None if exercise.header else partial(_library_answer, first.case.function)
    setting = Setting(
        exercise, str(attempt.location), lambda error: str(attempt.where(error) or ""),
        attempt.definition, _changed_header(attempt),
        Laboratory(trial.answer, library), trial.place_of_fault,
    )  # fmt: skip
    message, mistake = explain(outcomes, setting)
    where = (first.raised and attempt.where(first.got)) or attempt.location
    return Result(exercise.name, status, message, "answer", where, (), mistake, not first.ordinary)


class _Trial:
    """Calls of the learner's function, each on a fresh copy of its arguments."""

    def __init__(self, attempt: Attempt, cases: list[Case]) -> None:
        self.explaining = False  # if so, a call that has to be stopped raises LookupError
        self._attempt, self._cases, self._stopped = attempt, cases, False
        self._deadline = process_time() + CPU_SECONDS / 2  # explaining must never cost a limit
        owner, _, method = attempt.exercise.name.partition(".")
        self._function = getattr(attempt.names[owner], method) if method else attempt.names[owner]

    def outcome(self, case: Case) -> Outcome:
        arguments, options = copied(case.arguments), copied(case.options)
        got, raised = self._call(arguments, options)
        pairs = [*enumerate(zip(arguments, case.arguments))]
        pairs += [(key, (options[key], case.options[key])) for key in options]
        changed: list[int | str] = [key for key, (now, old) in pairs if _differs(now, old)]
        parameters = partial(_parameters, self._attempt.exercise)
        return Outcome(case, got, raised, self._attempt.printed, changed, parameters)

    def answer(self, outcome: Outcome, inputs: Inputs) -> Any:
        got, raised = self._call(*copied(outcome.call_with(inputs)))
        if raised:
            raise LookupError("The learner's function gave no answer.")
        return got

    def place_of_fault(self, outcomes: list[Outcome]) -> str:
        """Where one small edit would put these ordinary inputs right."""
        attempt = self._attempt
        ordinary = [outcome.case for outcome in sorted(outcomes, key=lambda outcome: outcome.right)]
        extreme = [case for case in self._cases if not case.ordinary and not case.is_guard]
        names = {name: getattr(math, name, attempt.names.get(name)) for name in FUNCTIONS}
        names = {name: function for name, function in names.items() if function}
        names |= vars(sys.modules[f"{LEARNER_PACKAGE}.{attempt.exercise.module}"])

        def passes(function: Any, cases: list[Case]) -> bool:
            for position, case in enumerate(cases):
                call = partial(function, *copied(case.arguments), **copied(case.options))
                if not same(attempt.run(call, EDITED_STEPS), case.expected, case.tolerance):
                    cases.insert(0, cases.pop(position))  # it is likely to stop the next edit too
                    return False
            return True

        def mark(edited: ast.FunctionDef) -> int:
            if process_time() > self._deadline:
                return 0
            with suppress(Exception, Refused, SystemExit):
                made: dict[str, Any] = {}
                code = compile_counting([edited], "<edited>")
                attempt.run(partial(exec, code, names, made), EDITED_STEPS)
                function = made[edited.name]
                return 1 + passes(function, extreme) if passes(function, ordinary) else 0
            return 0

        if self._stopped or not attempt.definition:
            return ""
        return place_of_fault(attempt.definition, attempt.source, mark)

    def _call(self, arguments: tuple[Any, ...], options: Inputs) -> tuple[Any, bool]:
        def call() -> tuple[Any]:
            return (self._function(*arguments, **options),)  # wrapped, as it may return an error

        if self._stopped or (self.explaining and process_time() > self._deadline):
            raise LookupError("The learner's function had to be stopped.")
        try:
            run = self._attempt.run
            result = run(call, FURTHER_STEPS) if self.explaining else run(call)
        except (Refused, SystemExit):
            if not self.explaining:
                raise
            self._stopped = True
            raise LookupError("The learner's function had to be stopped.") from None
        return (result, True) if isinstance(result, Exception) else (result[0], False)


def _differs(now: Any, old: Any) -> bool:
    return now != old and not same(now, old, 0)


def _library_answer(function: Any, outcome: Outcome, inputs: Inputs) -> Any:
    arguments, options = outcome.call_with(inputs)
    try:
        return function(*arguments, **options)
    except (ValueError, TypeError, ArithmeticError) as error:
        raise LookupError("These inputs have no right answer.") from error


def _misplaced_body(attempt: Attempt) -> Result:
    """The function is defined more than once, and the definition that counts is still a stub."""
    written = next(node for node in attempt.definitions if not is_stub(node))
    under = (
        "an `@overload` line, which only describes types"
        if written.decorator_list
        else "an earlier `def`"
    )
    words = (
        f"Your code is under {under}, at line {written.lineno}. Python runs only the last "
        "`def` of a name, which is this one. Move your code here, in place of its `raise` line."
    )
    return Result(
        attempt.exercise.name,
        "failed",
        fitted([str(attempt.location), words]),
        "answer",
        attempt.location,
    )


@cache
def _handed_out(exercise: Exercise) -> tuple[ast.FunctionDef, str]:
    """The stub, and its `def` line."""
    source = f"{exercise.header}\n    ..." if exercise.header else stub(exercise).lstrip()
    definition = next(n for n in ast.parse(source).body if isinstance(n, ast.FunctionDef))
    lines = source.split("\n")[definition.lineno - 1 : definition.body[0].lineno - 1]
    return definition, re.sub(r"(?<=\() |,? (?=\))", "", " ".join(map(str.strip, lines)))


@cache
def _parameters(exercise: Exercise) -> tuple[list[str], Inputs]:
    """Their names, and those defaults that are plain values."""
    written = _signature(_handed_out(exercise)[0])
    defaults: Inputs = {}
    for name, default in written.items():
        with suppress(ValueError):
            defaults |= {name: ast.literal_eval(default)} if default else {}
    return list(written), defaults


def _signature(definition: ast.FunctionDef) -> dict[str, str]:
    """Each parameter's default as it is written, or nothing."""
    given = definition.args
    positional = [*given.posonlyargs, *given.args]
    defaults = [
        *[None] * (len(positional) - len(given.defaults)),
        *given.defaults,
        *given.kw_defaults,
    ]
    parameters = zip([*positional, *given.kwonlyargs], defaults)
    return {p.arg: ast.unparse(default) if default else "" for p, default in parameters}


def _changed_header(attempt: Attempt) -> str:
    """The `def` line as it was handed out, if the learner's has other parameters."""
    ours, line = _handed_out(attempt.exercise)
    theirs = _signature(attempt.definition or ours)
    return line if list(theirs.items()) != list(_signature(ours).items()) else ""
