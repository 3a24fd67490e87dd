"""The whole message about a failure: the smallest input that shows it, and what it points to."""

import ast
import re
from collections.abc import Callable
from typing import Any, NamedTuple

from ...common import listed, shortened
from ..cases import call_text, kind
from ..catalogue import Exercise
from .account import account_of, sentence
from .causes import advice, fitted
from .conditions import condition, shared_fact
from .edges import extreme_value, missing_guard
from .evidence import Outcome, Part, subject
from .experiments import Laboratory, cure
from .mistakes import APPROXIMATE, named_mistake
from .reading import formula_to_compare, missing_step, plain_fault, why_none
from .values import either, is_huge, named, shown
from .wrong_step import first_wrong_step, single_steps

_NO_PATTERN = (
    "The checker finds no simple pattern in your answers. Work this input by hand from the "
    "docstring, and print each step of your code to compare."
)


class Setting(NamedTuple):
    """What is known apart from the results."""

    exercise: Exercise
    location: str  # of the learner's `def`
    where: Callable[[BaseException], str]  # the learner's line that raised an error
    code: ast.FunctionDef | None
    header: str  # the `def` line as it was handed out, if the learner has changed it
    lab: Laboratory
    place_of_fault: Callable[[list[Outcome]], str]  # see edits.py


class Finding(NamedTuple):
    outcome: Outcome  # the one to show
    sentences: list[str]  # the most telling first
    cause: str = ""  # a sentence that other students may get too, for the class's summary
    part: Part | None = None  # of the answer, if only that need be shown


def explain(outcomes: list[Outcome], setting: Setting) -> tuple[str, str]:
    """The message, and words for the mistake that finish "41 of 200 ..."."""
    ordinary = sorted([o for o in outcomes if o.ordinary], key=lambda outcome: outcome.bulk)
    failed = [outcome for outcome in outcomes if not outcome.right]
    try:
        finding, habit = _found(ordinary, failed, setting)
    except Exception:  # an answer too strange to explain must still be marked and shown
        finding, habit = Finding(failed[0], []), ""
    outcome, sentences = finding.outcome, [sentence(words) for words in finding.sentences]
    if setting.header:
        words = f"The `def` line has changed. It was handed out as `{setting.header}`"
        is_the_cause = outcome.raised and not setting.where(outcome.got)
        sentences = [words] if is_the_cause else [words, *sentences]
        habit = "change the `def` line" if is_the_cause else habit

    location = (outcome.raised and setting.where(outcome.got)) or setting.location
    chapter = f"chapter {setting.exercise.chapter:02}, and " if setting.exercise.chapter else ""
    lines = [shortened(location, 140), *_report(outcome, finding.part, setting.exercise.name)]
    message = fitted(lines, outcome.printed, sentences, f"See {chapter}the function's docstring.")
    return message, habit


def _found(ordinary: list[Outcome], failed: list[Outcome], setting: Setting) -> tuple[Finding, str]:
    if is_huge(failed[-1].got):
        return Finding(failed[-1], []), ""
    if mistake := named_mistake(setting.exercise.name, [*ordinary, failed[0]]):
        setting = setting._replace(place_of_fault=lambda outcomes: "")  # no need to search
    finding = (
        _ordinary(ordinary, setting) if failed[0].ordinary else _edge(failed, ordinary, setting)
    )
    if mistake:
        words = f"It looks as if you {mistake.habit}. {mistake.advice}"
        return finding._replace(sentences=[words]), mistake.habit
    return finding, f'were told "{sentence(finding.cause)}"' if finding.cause else ""


def _ordinary(outcomes: list[Outcome], setting: Setting) -> Finding:
    """These are in order of size, and one at least is wrong."""
    if changed := [outcome for outcome in outcomes if outcome.changed and not outcome.raised]:
        names = list(changed[0].inputs)
        whom = listed(f"`{names[k] if isinstance(k, int) else k}`" for k in changed[0].changed)
        words = f"your code changes {whom}, which the caller still needs. Build a new value."
        right = "the answer itself is right." if changed[0].answered_rightly else ""
        return Finding(changed[0], [words, right], words)
    answered = [outcome for outcome in outcomes if not outcome.raised]
    crashed = [outcome for outcome in outcomes if outcome.raised]
    slips = [o for o in crashed if type(o.got) in (TypeError, NameError, AttributeError)]
    if slips or all(outcome.right for outcome in answered):
        return _crash((slips or crashed)[0], outcomes, setting)
    return _wrong_answers(outcomes, setting)


def _wrong_answers(outcomes: list[Outcome], setting: Setting) -> Finding:
    answered = [outcome for outcome in outcomes if not outcome.raised]
    crashed = [outcome for outcome in outcomes if outcome.raised]
    lead = f"Over the {len(answered)} ordinary inputs{' that get an answer' * bool(crashed)}:"
    is_training = setting.exercise.name == "train_perceptron"
    if is_training and (steps := single_steps(answered)):
        answered, lead = steps, f"Over the {len(steps)} runs of a single step:"
    part, cause, is_plain, details = account_of(answered, setting.lab)
    if not cause and len(crashed) > len(answered) / 3:
        return _crash(crashed[0], outcomes, setting)
    if "approximation" in cause and setting.exercise.name in APPROXIMATE:
        cause, details = cause.partition(" That points")[0], [APPROXIMATE[setting.exercise.name]]
    if part.got is None and not part.path and setting.code:
        details.insert(0, why_none(setting.code))
    if cause.startswith("your answer"):
        details = [re.sub("^your answer", "it", words) for words in details]
    found = [words for words in [cause, *details] if words]
    found[:1] = [f"{lead} {words[:1].lower()}{words[1:]}" for words in found[:1]]
    if is_training:
        found.insert(bool(cause), first_wrong_step(part.outcome, setting.lab))
    seen = plain_fault(setting.code) if setting.code else ""
    place = seen or ("" if is_plain else setting.place_of_fault(outcomes))
    found.insert(1 if cause and not seen else 0, place)
    if not (is_plain or place) and setting.code:
        found.insert(bool(cause), missing_step(setting.code))
    if not any(found):
        found = [_NO_PATTERN]
    if not (is_plain or place) and setting.code:
        found.append(formula_to_compare(setting.code))
    when = details[0] if details and not is_plain and "only when" in details[0] else ""
    summary = (
        re.sub(r"(on )?line \d+ ", lambda at: "" if at[1] else "a line ", seen) or when or cause
    )
    return Finding(part.outcome, found, summary, part)


def _crash(outcome: Outcome, outcomes: list[Outcome], setting: Setting) -> Finding:
    line = setting.where(outcome.got)
    crashed = [o for o in outcomes if o.raised]
    is_one_fault = all(
        setting.where(o.got) == line and kind(o.got) == kind(outcome.got) for o in crashed
    )
    answered = [o for o in outcomes if not o.raised]
    when = condition(answered, crashed, "") if is_one_fault else ""
    is_slip = type(outcome.got) in (TypeError, NameError, AttributeError)
    seen = plain_fault(setting.code) if setting.code else ""
    if _is_own_guard(outcome, setting):
        which = "an input that is fine" if answered or not is_one_fault else "every ordinary input"
        words = f"your own guard refuses {which}. Look at the test that leads to this line."
        return Finding(outcome, [words, when], words)
    tip, *values = advice(outcome.got, line.partition(": ")[2])
    place = seen or ("" if is_slip and tip else setting.place_of_fault(outcomes))
    cured = "" if is_slip or place else cure(setting.lab, outcomes)
    return Finding(
        outcome, [tip, place or cured, *values, "" if is_slip and "never" in when else when]
    )


def _edge(failed: list[Outcome], ordinary: list[Outcome], setting: Setting) -> Finding:
    outcome, lead = failed[0], "every ordinary input is right, but"
    if outcome.answered_rightly:
        return _ordinary([outcome], setting)
    if outcome.case.is_guard:
        alike = [o for o in failed if o.case.expected is outcome.case.expected]
        whens = [o.case.when for o in alike if o.case.when] or [shared_fact(alike, ordinary)]
        first, *rest = missing_guard(
            outcome, either(whens), setting.code, _is_own_guard(outcome, setting)
        )
        return Finding(outcome, [f"{lead} {first}", *rest], first)
    whens = [o.case.when for o in failed if o.case.when and not o.case.is_guard]
    first = f"it goes wrong when {either(whens)}." if whens else "this extreme one is not."
    if _is_own_guard(outcome, setting):
        rest = ["your own guard refuses an input that is fine. Small is not zero."]
    elif outcome.raised:
        rest = advice(outcome.got, setting.where(outcome.got).partition(": ")[2])
    else:
        rest = [extreme_value(setting.lab, outcome)]
    return Finding(outcome, [f"{lead} {first}", *rest], first)


def _is_own_guard(outcome: Outcome, setting: Setting) -> bool:
    """Did the learner's own `raise` or `assert` stop this call?"""
    if not outcome.raised or isinstance(outcome.got, NameError) or "derive" in str(outcome.got):
        return False
    line = setting.where(outcome.got).partition(": ")[2]
    guard = re.search(r"(?:^|: )(?:assert\b|raise (\w+))", line)
    return guard is not None and kind(outcome.got) == (guard[1] or "AssertionError")


def _report(outcome: Outcome, part: Part | None, name: str) -> list[str]:
    case = outcome.case
    call = call_text(name, case.arguments, case.options, lambda value: shown(value, 10))
    got, expected, label = outcome.got, case.expected, ""
    if part and part.path:
        got, expected, label = part.got, part.expected, f"{subject(part.path).strip('`')} = "
        if "<a " in call:  # only an outline, so add the pieces that matter
            call += "".join(
                f", {named(path)} = {shown(given)}"
                for path, given in outcome.given.items()
                if part.before is not None and path[-2:] == part.path[-2:]
            ).replace(",", " with", 1)
    digits = next((n for n in (6, 10) if _brief(got, n) != _brief(expected, n)), 16)
    wanted = f"a {expected.__name__} to be raised" if case.is_guard else _brief(expected, digits)
    return [
        f"Input:    {shortened(call, 170)}",
        f"Got:      {label}{_brief(got, digits)}",
        f"Expected: {label}{wanted}",
    ]


def _brief(value: Any, digits: int) -> str:
    if is_huge(value):
        return f"<a {kind(value)} that is too large to show>"
    text = " ".join(shown(value, digits).split())
    return shortened(text, 130 if isinstance(value, Exception) else 90)
