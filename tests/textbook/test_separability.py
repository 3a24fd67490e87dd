import random
from itertools import product

import pytest

from perceptron_from_scratch import accuracy, separate


@pytest.mark.parametrize(("inputs", "expected"), [(2, 14), (3, 104)])
def test_counts_the_separable_boolean_functions(inputs, expected):
    corners = list(product([0, 1], repeat=inputs))
    found = 0
    for labels in product([0, 1], repeat=len(corners)):
        data = list(zip(corners, labels))
        verdict = separate(data)
        found += verdict.separable
        assert verdict.overlap is not None or accuracy(verdict.perceptron, data) == 1
    assert found == expected


@pytest.mark.parametrize("seed", range(30))
def test_the_evidence_holds_on_random_data(seed):
    rng = random.Random(seed)
    size = rng.randint(1, 5)
    data = [([rng.gauss(0, 1) for _ in range(size)], i % 2) for i in range(2 * size + 2)]
    verdict = separate(data)
    if verdict.separable:
        assert accuracy(verdict.perceptron, data) == 1
        return
    for _ in range(100):  # a point in a hull is in no direction further out than the hull
        direction = [rng.gauss(0, 1) for _ in range(size)]
        height = sum(d * x for d, x in zip(direction, verdict.overlap))
        for wanted in (0, 1):
            points = [point for point, label in data if label == wanted]
            assert height <= 1e-9 + max(sum(d * x for d, x in zip(direction, p)) for p in points)


def test_numbers_count_as_they_print():
    verdict = separate([([0.1, 1], 0), ([0.2, 2], 1), ([0.3, 3], 0)])
    assert not verdict.separable and list(verdict.overlap) == [0.2, 2]


@pytest.mark.parametrize(
    "data",
    [
        [([0.1, 1], 0), ([0.2, 2], 1), ([0.30000000000000004, 3], 0)],
        [([1e16, 1e-300], 0), ([1e16 + 2, 1e-300], 1)],
        [([5, 5], 1)],
        [([0], 0)],
    ],
)
def test_the_narrowest_gaps_and_single_classes_get_a_working_perceptron(data):
    assert accuracy(separate(data).perceptron, data) == 1


def test_one_point_with_both_labels():
    assert list(separate([([3, 4], 0), ([3, 4], 1)]).overlap) == [3, 4]
