"""Further calls of a function that has failed, made only to explain why."""

import ast
import math
import re
import sys
import warnings
from contextlib import suppress
from copy import copy, deepcopy
from functools import partial
from itertools import islice
from types import CodeType
from typing import Any

from ...cases import Case
from ...catalogue import LEARNER_PACKAGE, PUBLIC
from ...results import Refused
from ...running.attempt import Attempt
from ...running.limits import CPU_SECONDS, compile_counting, seconds_worked
from ...running.trial import Trial, copied, try_case
from ...source import called, is_inert
from .edits import FUNCTIONS, Edit, edits
from .outcomes import Inputs, Outcome

FURTHER_STEPS = 30_000  # for each further call
EDITED_STEPS = 3_000  # for each call of an edited copy
MOST_EDITS = 900
MOST_EDGE_EDITS = 100  # when only a guard or an extreme case fails: those are seldom one edit away
MOST_NODES = 150_000  # compiled, over all the edits: a long function gets fewer
_MODEST = "__modest__"
_BRANCHES = {  # the kinds of node that can have a loop or a product inside
    *ast.stmt.__subclasses__(),
    *ast.expr.__subclasses__(),
    *(
        ast.comprehension,
        ast.keyword,
        ast.ExceptHandler,
        ast.withitem,
        ast.match_case,
        ast.arguments,
    ),
} - {ast.Name, ast.Constant}


class Laboratory:
    """Each way of asking raises LookupError if it gets no answer."""

    def __init__(self, attempt: Attempt) -> None:
        self.has_library = not attempt.exercise.header  # an instructor's has only recorded answers
        self._attempt, self._stopped = attempt, False
        self._deadline = seconds_worked() + CPU_SECONDS / 2  # so explaining never costs a limit

    def trial(self, case: Case) -> Trial:
        if not self._stopped and seconds_worked() < self._deadline:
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
        """One small edit after which every answer is right, and no guard that held has gone."""
        attempt = self._attempt
        if self._stopped or not attempt.definition or _may_touch_files(attempt.tree):
            return None
        worst_first = sorted(outcomes, key=lambda outcome: (not outcome.ordinary, outcome.right))
        is_edge = all(outcome.right for outcome in outcomes if outcome.ordinary)
        cases = [o.case for o in worst_first if is_edge or o.right or not o.case.is_guard]
        sizes = [name for name in worst_first[0].quantities if re.search(r"^len\(|\.shape", name)]
        function, names = _bare(attempt.definition), self._names()
        most = min(
            MOST_EDGE_EDITS if is_edge else MOST_EDITS, MOST_NODES // len(list(ast.walk(function)))
        )
        for edit in islice(edits(function, sizes), most):
            if seconds_worked() > self._deadline:
                break
            with suppress(Exception, Refused, SystemExit):
                made: dict[str, Any] = {}
                attempt.run(partial(exec, _compiled(function), names, made), EDITED_STEPS)
                if self._passes(made[function.name], cases):
                    return edit
        return None

    def _names(self) -> dict[str, Any]:
        """The globals of an edited copy, which must not spoil the learner's own tables."""
        theirs = vars(sys.modules[f"{LEARNER_PACKAGE}.{self._attempt.exercise.module}"])
        names = {name: vars(math).get(name) or PUBLIC.get(name) for name in FUNCTIONS}
        names = {name: function for name, function in names.items() if function} | theirs
        names |= {name: copy(x) for name, x in theirs.items() if type(x) in (list, dict, set)}
        names |= {"pow": math.pow, "range": lambda *ends: range(*map(_modest, ends))}
        return names | {_MODEST: _modest}

    def _passes(self, function: Any, cases: list[Case]) -> bool:
        for position, case in enumerate(cases):
            call = partial(function, *copied(case.arguments), **copied(case.options))
            got = self._attempt.run(call, EDITED_STEPS)
            if not Trial(case, got, isinstance(got, Exception), "", []).right:
                cases.insert(0, cases.pop(position))  # it is likely to stop the next edit too
                return False
        return True


def _may_touch_files(tree: ast.Module) -> bool:
    """Edited code must never reach the learner's files."""
    functions = [node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)]
    calls = {called(node) for function in functions for node in ast.walk(function)}
    imports = [node for node in ast.walk(tree) if isinstance(node, (ast.Import, ast.ImportFrom))]
    return "open" in calls or any(
        re.search(r"\b(os|shutil|pathlib|subprocess)\b", ast.unparse(node)) for node in imports
    )


def _modest(value: Any) -> Any:
    """Arithmetic on whole numbers can run for hours within one step. On floats it overflows."""
    return float(value) if type(value) is int and abs(value) > 1000 else value


def _compiled(function: ast.FunctionDef) -> CodeType:
    """With `_modest` round whatever is multiplied, or raised to a power."""
    nodes: list[Any] = [function]
    for node in nodes:  # several times as quick as ast.walk, and it is done for every edit
        for field in node._fields:
            value = getattr(node, field, None)
            if type(value) is list:
                nodes += [item for item in value if type(item) in _BRANCHES]
            elif type(value) in _BRANCHES:
                nodes.append(value)
    operands = [
        (node, side, getattr(node, side))
        for node in nodes
        if isinstance(getattr(node, "op", None), (ast.Mult, ast.Pow))
        for side in (("left", "right") if isinstance(node, ast.BinOp) else ("value",))
    ]
    for node, side, operand in operands:
        name = ast.copy_location(ast.Name(_MODEST, ast.Load()), operand)
        setattr(node, side, ast.copy_location(ast.Call(name, [operand], []), operand))
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # Python sees that some edits are nonsense
            return compile_counting([function], "<edited>", nodes)
    finally:
        for node, side, operand in operands:
            setattr(node, side, operand)


def _bare(definition: ast.FunctionDef) -> ast.FunctionDef:
    """A copy without its docstring, decorators and annotations."""
    function = deepcopy(definition)
    function.body = [line for line in function.body if not is_inert(line)]
    function.decorator_list, function.returns = [], None
    for parameter in [*function.args.args, *function.args.kwonlyargs]:
        parameter.annotation = None
    return function
