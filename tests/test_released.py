"""Programs written against a release keep working, and keep their results."""

import json
from pathlib import Path

import pytest
from released.results import results, surface

from perceptron_from_scratch import Matrix, Vector

RELEASE = json.loads((Path(__file__).parent / "released" / "f4e298a.json").read_bytes())


def test_every_public_name_takes_the_arguments_that_it_took():
    today = surface()
    for name, before in RELEASE["surface"].items():
        now = today[name]
        for old, new in zip(before, now[: len(before)], strict=True):
            assert new in (old, old + "="), name
        assert all(added.endswith("=") for added in now[len(before) :]), name


@pytest.mark.parametrize("name", RELEASE["results"])
def test_seeded_results_are_kept(name):
    # The last digit of exp and cos depends on the system's C library.
    assert results()[name] == pytest.approx(RELEASE["results"][name], rel=1e-11, abs=1e-12)


def test_someone_elses_class_can_still_take_over_an_operator():
    class Foreign:
        def __radd__(self, other):
            return "theirs"

        __rsub__ = __rmatmul__ = __radd__

    for ours in (Vector([1]), Matrix([[1]])):
        assert ours + Foreign() == ours - Foreign() == ours @ Foreign() == "theirs"
