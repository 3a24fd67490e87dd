"""Trying a puzzle's calls. Each answer goes to its judge, whose report is also the feedback."""

import json
from collections.abc import Sequence

from ...common import shortened
from ..cases import Case
from ..feedback import cause, fitted
from ..puzzles.answers import Misshapen, Report
from ..results import Result, Sketch
from ..running.attempt import Attempt
from ..running.trial import try_case


def puzzle_result(attempt: Attempt, cases: Sequence[Case]) -> Result:
    name, place = attempt.exercise.name, attempt.location
    for case in cases:
        trial = try_case(attempt, case)
        result, facts = Result(name, "failed", kind="answer", place=place), list[str]()
        if trial.raised:
            if isinstance(trial.got, (NotImplementedError, RecursionError, MemoryError)):
                raise trial.got
            result = result._replace(status="error", place=attempt.where(trial.got) or place)
            words = cause(trial.got, result.place.code if result.place else "")
        else:
            try:
                report: Report = case.expected(trial.got)
            except Misshapen as fault:
                words = str(fault)
            else:
                if not report.cause:
                    continue
                (words, mistake), facts = report.cause, list(report.facts)
                result = result._replace(mistake=mistake, sketch=_sketch(name, report))
        lines = [str(result.place), words, f"Input:    {shortened(case.text, 520)}", *facts]
        message = "\n".join([*lines, fitted([], trial.printed).strip()]).strip()
        return result._replace(message=f"{message}\nSee chapter {attempt.exercise.chapter:02}.")
    return Result(name, "passed", sketch=_sketch(name, report))


def _sketch(name: str, report: Report) -> Sketch:
    """Made of lists, so that it is the same whether or not it has come from another process."""
    sketch: Sketch = {
        "name": name,
        "title": f"{name}: {'a call that goes wrong' if report.cause else 'passed'}",
        "description": "What was wanted, beside what your answer does. "
        + (report.cause.words if report.cause else "They agree."),
        "panels": [{"title": "Wanted"} | report.wanted, {"title": "Yours"} | report.got],
    }
    return dict(json.loads(json.dumps(sketch)))
