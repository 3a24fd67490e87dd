"""Templates about more than two classes."""

from math import exp
from random import Random

from ...activations import sigmoid
from ...multiclass import MulticlassPerceptron, winner
from ...probabilities import softmax
from ...vector import Vector
from ..notation import display, paragraphs, products, show, table, total
from ..problem import Problem
from .small_numbers import small_matrix, small_vector


def winning_class(random: Random, single: bool) -> Problem | None:
    w, b, x = small_matrix(random, 3, 2, 4), small_vector(random, 3, 5), small_vector(random, 2, 4)
    model = MulticlassPerceptron(w, b)
    sums, best = model.weighted_sums(x), model.predict(x)
    if len(set(sums.map(abs))) < 3 or len(set(w @ x)) < 3:
        return None

    def asked(scores: Vector, chosen: int) -> list[float]:
        return [scores[chosen]] if single else [chosen, scores[chosen]]

    return Problem(
        paragraphs(
            "A perceptron for three classes has weights and a bias for each, and so three weighted "
            "sums, z = w . x + b. It predicts the class that wins. A tie goes to the "
            "lowest class number.",
            table(["class", 0, 1, 2], ["w", *map(show, w)], ["b", *map(show, b)]),
            f"For x = {show(x)}, "
            + (
                "what is the weighted sum of the class that wins?"
                if single
                else "which class wins, and what is its weighted sum? Give both, in that order."
            ),
        ),
        paragraphs(
            display(
                *[f"class {k}: z = {products(w[k], x, b[k])} = {show(sums[k])}" for k in range(3)]
            ),
            f"The highest sum is {show(sums[best])}, so class {best} wins.",
        ),
        asked(sums, best),
        {
            "The biases were left out.": asked(w @ x, winner(w @ x)),
            "The highest sum wins, not the one furthest from 0.": asked(
                sums, winner(sums.map(abs))
            ),
        },
    )


def softmax_probability(random: Random, single: bool) -> Problem | None:
    sums, k = Vector(random.sample([n / 10 for n in range(-20, 31) if n], 3)), random.randrange(3)
    p, powers, squashed = softmax(sums)[k], sums.map(exp), sums.map(sigmoid)
    if abs(sum(sums)) < 0.05 or not 0.1 < p < 0.9:
        return None
    return Problem(
        f"A network's last layer gives the weighted sums {show(sums)}, for classes 0, 1 and 2 in "
        f"that order. What probability, from 0 to 1, does softmax give to class {k}?",
        paragraphs(
            "Raise e to the power of each sum, and divide by the total of those powers.",
            display(
                f"powers = {show(powers)}",
                f"total = {total(powers)} = {show(sum(powers))}",
                f"probability = {show(powers[k])} / {show(sum(powers))} = {show(p)}",
            ),
        ),
        [p],
        {
            "The sums themselves were shared out. Take exp of each first.": [sums[k] / sum(sums)],
            "That is the sigmoid, which ignores the other classes.": [squashed[k]],
            "The power was not divided by the total.": [powers[k]],
            **{f"That is class {i}'s probability.": [softmax(sums)[i]] for i in range(3) if i != k},
        },
        places=2,
    )
