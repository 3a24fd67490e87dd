"""Finding a function in a file, and putting another in its place."""

import pytest

from perceptron_from_scratch.exercises import code_of, lines_of, with_definition

SOURCE = """\
class A:
\t@property
\tdef f(self):
\t\treturn 1
\t\t# a last thought

\tdef g(self): ...


def h():
    return 2

print(h())
"""


def test_a_definition_runs_from_its_decorator_to_its_last_comment():
    assert code_of(SOURCE, "A.f") == "@property\ndef f(self):\n\treturn 1\n\t# a last thought"
    assert lines_of(SOURCE, "f") is lines_of(SOURCE, "A.h") is None


@pytest.mark.parametrize("name", ["A.f", "A.g", "h"])
def test_putting_a_definition_back_changes_nothing(name):
    assert with_definition(SOURCE, name, code_of(SOURCE, name)) == SOURCE


def test_a_function_with_a_slip_in_it_can_be_replaced():
    assert with_definition(SOURCE.replace("2", "(2"), "h", code_of(SOURCE, "h")) == SOURCE


def test_a_new_method_ends_its_class_and_a_new_function_comes_before_the_demo():
    assert "...\n\n\tdef k(): 3\n\n\ndef h" in with_definition(SOURCE, "A.k", "def k(): 3")
    assert "2\n\n\ndef k(): 3\n\nprint" in with_definition(SOURCE, "k", "def k(): 3")
    assert with_definition("x = 1\n", "k", "def k(): 3") == "x = 1\n\n\ndef k(): 3\n"
