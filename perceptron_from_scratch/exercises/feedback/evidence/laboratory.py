"""Further calls of a function that has failed, made only to explain why."""

import ast
import math
import re
import sys
from contextlib import suppress
from copy import deepcopy
from functools import partial
from itertools import islice
from time import process_time
from typing import Any

from ...cases import Case, same
from ...catalogue import LEARNER_PACKAGE
from ...results import Refused
from ...running.attempt import Attempt
from ...running.limits import CPU_SECONDS, compile_counting
from ...running.trial import Trial, copied, try_case
from ...source import is_inert
from .edits import FUNCTIONS, Edit, edits
from .outcomes import Inputs, Outcome

FURTHER_STEPS = 30_000  # for each further call
EDITED_STEPS = 3_000  # for each call of an edited copy
MOST_EDITS = 900
MOST_NODES = 150_000  # compiled, over all the edits: a long function gets fewer


class Laboratory:
    """Each way of asking raises LookupError if it gets no answer."""

    def __init__(self, attempt: Attempt, cases: list[Case]) -> None:
        self.has_library = not attempt.exercise.header  # an instructor's has only recorded answers
        self._attempt, self._cases, self._stopped = attempt, cases, False
        self._deadline = process_time() + CPU_SECONDS / 2  # explaining must never cost a limit

    def trial(self, case: Case) -> Trial:
        if not self._stopped and process_time() < self._deadline:
            with suppress(Refused, SystemExit):
                return try_case(self._attempt, case, FURTHER_STEPS)
            self._stopped = True
        raise LookupError("The learner's function had to be stopped.")

    def learner(self, outcome: Outcome, inputs: Inputs) -> Any:
        """The learner's answer to an outcome's call, with other inputs."""
        arguments, options = outcome.call_with(inputs)
        trial = self.trial(outcome.case._replace(arguments=arguments, options=options))
        if trial.raised:
            raise LookupError("The learner's function gave no answer.")
        return trial.got

    def library(self, outcome: Outcome, inputs: Inputs) -> Any:
        """The right answer to the same."""
        arguments, options = outcome.call_with(inputs)
        try:
            return outcome.case.function(*arguments, **options)
        except (ValueError, TypeError, ArithmeticError) as error:
            raise LookupError("These inputs have no right answer.") from error

    def mending_edit(self, outcomes: list[Outcome]) -> Edit | None:
        """One small edit that puts these inputs right, and the extreme ones too if any does."""
        attempt = self._attempt
        if self._stopped or not attempt.definition:
            return None
        if re.search(r"\b(open|os|shutil|pathlib)\b", attempt.source):
            return None  # edited code must never reach the learner's files
        ordinary = [outcome.case for outcome in sorted(outcomes, key=lambda outcome: outcome.right)]
        extreme = [case for case in self._cases if not case.ordinary and not case.is_guard]
        names = {name: getattr(math, name, attempt.names.get(name)) for name in FUNCTIONS}
        names = {name: function for name, function in names.items() if function}
        names |= vars(sys.modules[f"{LEARNER_PACKAGE}.{attempt.exercise.module}"])
        function, second_best = _bare(attempt.definition), None
        most = min(MOST_EDITS, MOST_NODES // len(list(ast.walk(function))))
        for edit in islice(edits(function), most):
            if process_time() > self._deadline:
                break
            with suppress(Exception, Refused, SystemExit):
                made: dict[str, Any] = {}
                code = compile_counting([function], "<edited>")
                attempt.run(partial(exec, code, names, made), EDITED_STEPS)
                if self._passes(made[function.name], ordinary):
                    if self._passes(made[function.name], extreme):
                        return edit
                    second_best = second_best or edit
        return second_best

    def _passes(self, function: Any, cases: list[Case]) -> bool:
        for position, case in enumerate(cases):
            call = partial(function, *copied(case.arguments), **copied(case.options))
            if not same(self._attempt.run(call, EDITED_STEPS), case.expected, case.tolerance):
                cases.insert(0, cases.pop(position))  # it is likely to stop the next edit too
                return False
        return True


def _bare(definition: ast.FunctionDef) -> ast.FunctionDef:
    """A copy without its docstring, decorators and annotations."""
    function = deepcopy(definition)
    function.body = [line for line in function.body if not is_inert(line)]
    function.decorator_list, function.returns = [], None
    for parameter in [*function.args.args, *function.args.kwonlyargs]:
        parameter.annotation = None
    return function
