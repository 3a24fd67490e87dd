"""The longer models for mistakes.py: the learning code, each time with one named fault."""

from collections.abc import Callable

from ..activations import logit, sigmoid, sigmoid_slope
from ..backprop import ForwardPass, Gradient
from ..datasets import Pairs, as_examples
from ..matrix import Matrix
from ..network import Network
from ..perceptron import Perceptron, TrainingRun, accuracy
from ..vector import Vector


def _predict(perceptron: Perceptron, x: Vector, fault: str) -> int:
    z = perceptron.weighted_sum(x)
    return int(z >= 0 if fault == "fires at zero" else z > 0)


def wrong_rule(fault: str) -> Callable[..., Perceptron]:
    def updated(
        old: Perceptron, x: Vector, label: int, learning_rate: float = 1.0, use_bias: bool = True
    ) -> Perceptron:
        weights, bias = list(old.weights), old.bias
        rate = 1.0 if fault == "no rate" else learning_rate

        def error_now() -> int:
            error = label - _predict(Perceptron(Vector(weights), bias), x, fault)
            return {"flipped": -error, "times label": label * abs(error)}.get(fault, error)

        error = error_now()
        times = {"bias per feature": len(x), "no rate for bias": 1 / rate}.get(fault, 1)
        if "no bias" in fault or not (use_bias or fault == "always bias"):
            times = 0
        if "bias first" in fault:
            bias, times = bias + times * rate * error, 0
        for i, feature in enumerate(x):
            used = error_now() if "recomputed" in fault else error
            error = used if "last kept" in fault else error
            weights[i] += rate * used * (1 if "no x" in fault else feature)
        bias += times * rate * (error_now() if "bias too" in fault else error)
        return Perceptron(Vector(weights), bias)

    return updated


def wrong_training(fault: str) -> Callable[..., TrainingRun]:
    def train(
        pairs: Pairs,
        learning_rate: float = 1.0,
        max_epochs: int = 100,
        start: Perceptron | None = None,
        use_bias: bool = True,
    ) -> TrainingRun:
        examples = as_examples(pairs)
        zeros = Perceptron(0 * examples[0].features)
        perceptron = zeros if fault == "no start" else start or zeros
        counts, ends, mistakes = [], [], 0
        for _ in range(1 if fault == "one epoch" else max_epochs):
            mistakes = mistakes if fault == "running total" else 0
            for x, label in examples:
                if _predict(perceptron, x, fault) != label:
                    mistakes += 1
                    if fault != "discarded":
                        perceptron = wrong_rule(fault)(
                            perceptron, x, label, learning_rate, use_bias
                        )
            ends.append(perceptron)
            if mistakes or fault != "clean unlisted":
                counts.append(mistakes)
            if mistakes == 0 and fault != "never stops":
                break
        ranked = {"earliest": ends, "best is last": ends[-1:]}.get(fault, ends[::-1])
        best = max(ranked, key=lambda end: accuracy(end, examples))
        return TrainingRun(perceptron, mistakes == 0, counts, best)

    return train


def wrong_gradients(fault: str) -> Callable[..., list[Gradient]]:
    slopes: dict[str, Callable[[float], float]] = {
        "no slope": lambda output: 1,
        "slope twice": lambda output: sigmoid_slope(sigmoid(output)),
        "slope of sums": lambda output: sigmoid_slope(logit(output)),
    }

    def gradients(network: Network, passed: ForwardPass) -> list[Gradient]:
        outputs, count = passed.activations[-1], len(passed.labels)
        factor = {"flipped": -1 / count, "summed": 1}.get(fault, 1 / count)
        error = factor * (outputs - Matrix([passed.labels]))
        if fault == "squared":
            error = error.entrywise_product(outputs.map(sigmoid_slope))
        found = []
        for k, layer in reversed(list(enumerate(network.layers))):
            inputs = passed.activations[k]
            found.append(Gradient(error @ inputs.transpose(), error.row_sums()))
            weights = layer.weights - (fault == "updated weights") * found[-1].weights
            if k:
                slope = inputs.map(slopes.get(fault, sigmoid_slope))
                error = (weights.transpose() @ error).entrywise_product(slope)
        return found if fault == "reversed" else found[::-1]

    return gradients
