"""The reference page, against the objects that it describes."""

import ast
import inspect
import re

import pytest

import perceptron_from_scratch as library
from perceptron_from_scratch import drawing
from perceptron_from_scratch.book.reference import reference

PAGE = reference()


@pytest.mark.parametrize(("package", "prefix"), [(library, ""), (drawing, "draw.")])
def test_every_public_name_is_listed_once_with_its_real_parameters(package, prefix):
    for name in package.__all__:
        thing = getattr(package, name)
        entries = re.findall(rf"(?m)^- `{prefix}{name}(?:\((.*?)\))?`: \S", PAGE)
        if inspect.isfunction(thing):
            [parameters] = entries
            listed = ast.parse(f"def f({parameters}): pass").body[0].args
            names = [parameter.arg for parameter in listed.args + listed.kwonlyargs]
            assert names == list(inspect.signature(thing).parameters)
        elif inspect.isclass(thing):
            assert len(entries) == 1, name
        else:
            assert f"`{prefix}{name}`" in PAGE


def test_methods_and_operators_are_listed_and_lead_to_their_chapter():
    assert re.search(r"(?m)^  - `\.dot\(other\)`: .* See \[chapter 04\]\(04_", PAGE)
    assert "`a @ b`" in PAGE and "`.shape`" in PAGE and "`._" not in PAGE
