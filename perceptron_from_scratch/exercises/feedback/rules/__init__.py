"""The rules of feedback, in the order in which they are asked and their findings are said.

A finding must be true of every input tried, and a rule that can only guess gives none. The asking
stops at the second finding, or at one that is certain.

To add one, write a function from the Evidence to a Finding or None, put it in RULES, and add a
body that it explains to `CASES` in tests/exercises/feedback/test_rules.py.
"""

from . import code, conditions, crashes, edges, known_mistakes, relations, shapes, unused_inputs
from .finding import Finding, Rule

RULES: tuple[Rule, ...] = (
    code.changed_def_line,
    known_mistakes.known_mistake,
    code.changed_argument,
    edges.missing_guard,
    edges.extreme_case,
    crashes.own_guard,
    crashes.python_error,
    code.return_inside_loop,
    code.value_thrown_away,
    code.method_not_called,
    code.broken_swap,
    code.shared_rows,
    code.missing_return,
    shapes.reversed_list,
    shapes.rearranged,
    shapes.wrong_kind,
    relations.rounding,
    unused_inputs.unused_entries,
    relations.steady_relation,
    unused_inputs.unused_input,
    code.small_edit,
    relations.compound_relation,
    crashes.values_on_the_line,
    conditions.when_it_crashes,
    conditions.when_it_is_wrong,
    relations.occasional_relation,
)

__all__ = ["RULES", "Finding", "Rule"]
