"""What the exercises in multiclass.py must do."""

from collections.abc import Sequence
from itertools import permutations, product
from typing import Any

from ... import Matrix, MulticlassPerceptron, Vector
from .inputs import halves, products, worked
from .statements import Cases, Suite, expect, extreme

TIE = "the highest sums tie"
predict, updated = MulticlassPerceptron.predict, MulticlassPerceptron.updated


def model(rows: Sequence[Sequence[float]], bias: Sequence[float]) -> MulticlassPerceptron:
    return MulticlassPerceptron(Matrix(rows), Vector(bias))


def biases_for(sums: Sequence[float], rows: Any, x: list[float]) -> list[float]:
    """The biases with which these weights give these sums."""
    return [z - products(row, x) for z, row in zip(sums, rows)]


class MulticlassPerceptronPredict(Suite):
    def worked_examples(self) -> Cases:
        for x, answer in [([0], 0), ([2], 1), ([5], 2)]:
            yield expect(predict, model([[1], [2], [3]], [4, 3, 0]), Vector(x), gives=answer)
        for x, answer in [([1, 4], 1), ([4, 1], 0), ([-1, -4], 2)]:
            yield expect(
                predict, model([[1, 0], [0, 1], [-1, -1]], [0, 0, 0]), Vector(x), gives=answer
            )

    def every_order(self) -> Cases:
        for bias in permutations([1, 2, 3]):
            yield expect(predict, model([[1], [1], [1]], bias), Vector([2]), gives=bias.index(3))

    def random_inputs(self) -> Cases:
        for trial, (random, classes) in enumerate(self.sized_trials("winner", [3, 2, 4, 3, 6])):
            x = halves(random, random.randint(1, 3))
            rows, answer = [halves(random, len(x)) for _ in range(classes)], trial % classes
            top = random.choice([-3, -1.5]) if trial % 2 else random.choice([0.5, 4])
            sums = [top - (c != answer) * random.randint(1, 20) / 4 for c in range(classes)]
            when = "every sum is negative" if top < 0 else ""
            yield expect(
                predict, model(rows, biases_for(sums, rows, x)), Vector(x), gives=answer, when=when
            )

    def ties(self) -> Cases:
        for bias, answer in [([0, 0, 0], 0), ([1, 5, 5], 1), ([5, 1, 5], 0), ([1, 1, 2, 2], 2)]:
            yield expect(
                predict, model([[0]] * len(bias), bias), Vector([3]), gives=answer, when=TIE
            )

    def the_far_ends(self) -> Cases:
        for bias, size in worked(
            ([-3e30, -1e30, -2e30], "far below 0"),
            ([800, 1000, 900], "far above 0"),
            ([0, 1e-20, 0], "very close together"),
        ):
            when = f"the sums are {size}"
            yield extreme(predict, model([[0]] * 3, bias), Vector([3]), gives=1, when=when)


class MulticlassPerceptronUpdated(Suite):
    def worked_examples(self) -> Cases:
        before, x = model([[1], [2], [3]], [4, 3, 0]), Vector([2])  # it predicts class 1
        yield expect(updated, before, x, 2, gives=model([[1], [0], [5]], [4, 2, 1]))
        yield expect(
            updated, before, x, 0, learning_rate=0.5, gives=model([[2], [1], [3]], [4.5, 2.5, 0])
        )
        yield expect(updated, before, x, 1, gives=before)

    def ties(self) -> Cases:
        zeros, x = model([[0], [0], [0]], [0, 0, 0]), Vector([5])
        yield expect(updated, zeros, x, 2, gives=model([[-5], [0], [5]], [-1, 0, 1]), when=TIE)
        yield expect(updated, zeros, x, 1, gives=model([[-5], [5], [0]], [-1, 1, 0]), when=TIE)
        yield expect(updated, zeros, x, 0, gives=zeros, when=TIE)

    def every_label_and_prediction(self) -> Cases:
        pairs = [*product(permutations(range(3), 2), [1, 0.5]), ((3, 1), 2), ((2, 2), 2)]
        for trial, (random, ((label, guess), rate)) in enumerate(
            zip(self.trials("classes"), pairs)
        ):
            classes = max(3, label + 1)
            x = [entry or 3 for entry in halves(random, 2 + trial % 3 // 2)]
            rows = [halves(random, len(x)) for _ in range(classes)]
            # The label's own sum is the lowest, so that a class that is neither outscores it.
            sums = [9 if c == guess else -9 if c == label else c for c in range(classes)]
            bias = biases_for(sums, rows, x)
            before = model(rows, bias)
            for c, move in [(label, rate), (guess, -rate)]:
                rows[c], bias[c] = [w + move * a for w, a in zip(rows[c], x)], bias[c] + move
            yield expect(updated, before, Vector(x), label, rate, gives=model(rows, bias))

    def repeated_entries(self) -> Cases:
        before, after = model([[1, 1], [1, 1]], [0, 2]), model([[4, 4], [-2, -2]], [1, 1])
        yield expect(
            updated, before, Vector([3, 3]), 0, gives=after, when="an entry or a row is repeated"
        )
