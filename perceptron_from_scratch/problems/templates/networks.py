"""Templates about networks: forwards, backwards, and the data that they are given."""

from math import log10
from random import Random
from statistics import stdev

from ...activations import logit, sigmoid, sigmoid_slope
from ...backprop import forward, gradients
from ...evaluation import measure_scale
from ...inversion import invert_layer
from ...matrix import Matrix
from ...network import Layer, Network
from ...vector import Vector
from ..notation import display, matrices, paragraphs, products, show, term, total
from ..problem import Problem
from .algebra import inverting
from .small_numbers import small, small_matrix, small_vector

SIGMOID = "Here sigmoid(z) = 1 / (1 + exp(-z))."


def forward_pass(random: Random, single: bool) -> Problem | None:
    w, b, x = small_matrix(random, 2, 2, 2), small_vector(random, 2, 2), small_vector(random, 2, 2)
    v, c = small_vector(random, 2, 3), small(random, 2)
    hidden, output = Layer(w, b), Layer(Matrix([v]), Vector([c]))
    sums = w @ x + b
    h, [p] = Network([hidden, output]).trace(x)
    if not (all(0 < abs(z) <= 3 for z in sums) and 0.1 < p < 0.9) or sums[0] == sums[1]:
        return None
    z = v.dot(h) + c
    return Problem(
        paragraphs(
            "A 2-2-1 network computes h = sigmoid(W x + b), and then p = sigmoid(v . h + c). "
            f"Each row of W holds one hidden unit's weights. {SIGMOID}",
            matrices(W=w),
            f"With b = {show(b)}, v = {show(v)} and c = {c}, what is p when x = {show(x)}?",
        ),
        display(
            *[
                f"h{i} = sigmoid({products(w[i], x, b[i])}) "
                f"= sigmoid({show(sums[i])}) = {show(h[i])}"
                for i in range(2)
            ],
            f"v . h + c = {products(v, h, c)} = {show(z)}",
            f"p = sigmoid({show(z)}) = {show(p)}",
        ),
        [p],
        {
            "The output unit needs its sigmoid too.": [z],
            "The hidden units need their sigmoid too.": [*output(sums)],
            "The columns of W were used, in place of its rows.": [
                *output(Layer(w.transpose(), b)(x))
            ],
            "The hidden units' biases were left out.": [*output((w @ x).map(sigmoid))],
            "The output unit's bias was left out.": [sigmoid(z - c)],
        },
        places=2,
    )


def undo_layer(random: Random, single: bool) -> Problem | None:
    w, b = small_matrix(random, 2, 2, 3), small_vector(random, 2, 2)
    if abs(w.determinant()) not in (2, 4, 5):
        return None
    h = Vector(random.sample([0.1, 0.2, 0.3, 0.4, 0.6, 0.7, 0.8, 0.9], 2))
    x, sums, back = invert_layer(Layer(w, b), h), h.map(logit), w.inverse()
    entry = random.randrange(2)
    wanted = [entry] if single else [0, 1]

    def asked(vector: Vector) -> list[float]:
        return [vector[i] for i in wanted]

    return Problem(
        paragraphs(
            "A layer computes h = sigmoid(W x + b), where each row of W holds one unit's weights. "
            + SIGMOID,
            matrices(W=w),
            f"With b = {show(b)}, some input x = (x0, x1) gives h = {show(h)}. "
            + (f"What is x{entry}?" if single else "What are x0 and x1?"),
        ),
        paragraphs(
            "Undo the sigmoid with logit(p) = ln(p / (1 - p)), and then take away the bias.",
            display(f"W x = {show(sums)} - {show(b)} = {show(sums - b)}"),
            f"Now undo W. {inverting(w)}",
            display(*[f"x{i} = {products(back[i], sums - b)} = {show(x[i])}" for i in wanted]),
        ),
        asked(x),
        {
            "The sigmoid was not undone. Take the logit first.": asked(back @ (h - b)),
            "The bias was added. Take it away.": asked(back @ (sums + b)),
            "The bias must come off before W is undone.": asked(back @ sums - b),
            "W was used, in place of its inverse.": asked(w @ (sums - b)),
            "The logit needs ln, not the logarithm to base 10.": asked(
                back @ (h.map(lambda p: log10(p / (1 - p))) - b)
            ),
        },
        places=2,
    )


def gradient(random: Random, single: bool) -> Problem | None:
    x, label = small(random, 3, 2), random.randrange(2)
    w, b, v, c = small(random, 3) / 2, small(random, 3), small(random, 4, 2), small(random, 3)
    network = Network([Layer(Matrix([[w]]), Vector([b])), Layer(Matrix([[v]]), Vector([c]))])
    [h], [p] = network.trace(Vector([x]))
    slope = gradients(network, forward(network, [([x], label)]))[0].weights[0][0]
    if not 0 < abs(w * x + b) <= 2 or abs(slope) < 0.2:
        return None
    return Problem(
        paragraphs(
            "A 1-1-1 network computes h = sigmoid(w x + b), and then p = sigmoid(v h + c). "
            f"{SIGMOID} Its loss is the cross-entropy: -ln(p) for label 1, "
            "and -ln(1 - p) for label 0.",
            display(f"w = {show(w)}   b = {b}   v = {v}   c = {c}"),
            f"For the one example x = {x}, with label {label}, what is the slope (the derivative) "
            "of the loss with respect to w?",
        ),
        paragraphs(
            "Go forwards, and then pass the error back.",
            display(
                f"h = sigmoid({products([w], [x], b)}) = {show(h)}",
                f"p = sigmoid({products([v], [h], c)}) = {show(p)}",
                f"output's error = p - label = {show(p - label)}",
                f"sigmoid's slope = h (1 - h) = {show(sigmoid_slope(h))}",
                f"hidden error = {show(p - label)} * {term(v)} * {show(sigmoid_slope(h))} = "
                + show(slope / x),
                f"slope for w = hidden error * x = {show(slope / x)} * {term(x)} = {show(slope)}",
            ),
        ),
        [slope],
        {
            "The sign is wrong. The output's error is p - label.": [-slope],
            "That is the slope for b. The slope for w is that times x.": [slope / x],
            "The error must go back through the weight v.": [slope / v],
            "The sigmoid's slope, h (1 - h), was left out.": [slope / sigmoid_slope(h)],
            "The error p - label needs no further p (1 - p).": [slope * sigmoid_slope(p)],
            "That is the slope for v.": [(p - label) * h],
        },
        places=2,
    )


def standardise(random: Random, single: bool) -> Problem | None:
    *values, new = random.sample(range(1, 21), 5)
    scale = measure_scale([([value], 0) for value in values])
    [mean], [spread] = scale
    if mean % 1:
        return None
    [([answer], _)] = scale.standardise([([new], 0)])
    [([peeked], _)] = measure_scale([([x], 0) for x in [*values, new]]).standardise([([new], 0)])
    squares = [(value - mean) ** 2 for value in values]
    return Problem(
        f"In a training set, one feature takes the four values {show(values)}. Its spread is the "
        "standard deviation, found by dividing by 4, not 3. A test example has the value "
        f"{new}. What is that value once it is standardised by the training set's mean and spread?",
        display(
            f"mean = ({total(values)}) / 4 = {show(mean)}",
            f"distances from the mean = {show([value - mean for value in values])}",
            f"spread = sqrt(({total(squares)}) / 4) = {show(spread)}",
            f"new x = ({new} - {show(mean)}) / {show(spread)} = {show(answer)}",
        ),
        [answer],
        {
            "The spread lacks its square root.": [answer / spread],
            "The squares were divided by 3, not 4.": [(new - mean) / stdev(values)],
            "The test example must play no part in the mean and the spread.": [peeked],
            "The sign is wrong. Take the mean from the value.": [-answer],
        },
        places=2,
    )
