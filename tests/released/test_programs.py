"""Programs written against a release keep working, and keep their results."""

import json
from pathlib import Path

import pytest
from released.results import results, surface

from perceptron_from_scratch import Matrix, Vector

RELEASES = {
    commit: json.loads(Path(__file__).with_name(f"{commit}.json").read_bytes())
    for commit in ["f4e298a", "eec366f"]
}


@pytest.fixture(scope="module")
def todays_results():
    return results()


@pytest.mark.parametrize("commit", RELEASES)
def test_every_public_name_takes_the_arguments_that_it_took(commit):
    today = surface()
    for name, before in RELEASES[commit]["surface"].items():
        now = today[name]
        for old, new in zip(before, now[: len(before)], strict=True):
            assert new in (old, old + "="), name
        assert all(added.endswith("=") for added in now[len(before) :]), name


@pytest.mark.parametrize(
    ("commit", "name"),
    [(commit, name) for commit in RELEASES for name in RELEASES[commit]["results"]],
)
def test_seeded_results_are_kept(todays_results, commit, name):
    before = RELEASES[commit]["results"][name]
    # The last digit of exp and cos depends on the system's C library.
    assert todays_results[name] == pytest.approx(before, rel=1e-11, abs=1e-12)


def test_someone_elses_class_can_still_take_over_an_operator():
    class Foreign:
        def __radd__(self, other):
            return "theirs"

        __rsub__ = __rmatmul__ = __radd__

    for ours in (Vector([1]), Matrix([[1]])):
        assert ours + Foreign() == ours - Foreign() == ours @ Foreign() == "theirs"
