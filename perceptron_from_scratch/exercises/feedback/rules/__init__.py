"""The rules of feedback, in the order in which they are asked and their findings are said.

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
    shapes.reversed_list,
    relations.rounding,
    shapes.wrong_kind,
    shapes.rearranged,
    shapes.sometimes_wrong_kind,
    unused_inputs.unused_entries,
    relations.steady_relation,
    unused_inputs.unused_input,
    relations.occasional_relation,
    relations.compound_relation,
    code.small_edit,
    code.missing_return,
    crashes.values_on_the_line,
    conditions.when_it_crashes,
    conditions.when_it_is_wrong,
    code.formula,
)
LAST_RESORTS = (code.small_edit, code.formula)  # not asked once a finding is certain

__all__ = ["LAST_RESORTS", "RULES", "Finding", "Rule"]
