"""The exercises, in the order of the chapters.

The hints go from a nudge to nearly the answer. A puzzle's stop at a plan.
"""

import sys
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from ..common import InputError, listed

# The textbook's files. Each uses only the ones before it.
TEXTBOOK = (
    "_checks",
    "_extremes",
    "vector",
    "_examples",
    "matrix",
    "activations",
    "datasets",
    "perceptron",
    "network",
    "_sampling",
    "_far_arms",
    "inversion",
    "_slopes",
    "tuning",
    "backprop",
    "multiclass",
    "probabilities",
    "evaluation",
    "separability",
)

library = sys.modules[__name__.rsplit(".", 2)[0]]
PUBLIC: Mapping[str, Any] = {name: getattr(library, name) for name in library.__all__}

LEARNER_PACKAGE = "my_perceptron"  # not the library's own name, or pytest would find the solution
PUZZLE_MODULE = "puzzles"


class Exercise(NamedTuple):
    name: str  # a function, or Class.method
    module: str
    chapter: int  # 0 for an instructor's own
    hints: tuple[str, ...]
    header: str = ""  # the `def` line as it was handed out, if it is not the library's
    parts: tuple[str, ...] = ()  # if it has no stub: the earlier exercises that it asks more of

    @property
    def file(self) -> str:
        return f"{LEARNER_PACKAGE}/{self.module}.py"

    @property
    def is_puzzle(self) -> bool:
        return self.module == PUZZLE_MODULE

    @property
    def test_class(self) -> str:
        """Its class in a workspace's tests. Without "Test", that is its class in suite/."""
        words = self.name.replace(".", "_").split("_")
        return "Test" + "".join(word[:1].upper() + word[1:] for word in words)


def _exercise(name: str, module: str, chapter: int, nudge: str, plan: str, code: str) -> Exercise:
    return Exercise(name, module, chapter, (nudge, plan, code))


def _puzzle(name: str, chapter: int, nudge: str, idea: str, plan: str) -> Exercise:
    return Exercise(name, PUZZLE_MODULE, chapter, (nudge, idea, plan))


_FORMULAS = (
    _exercise(
        "Vector.__add__", "vector", 1,
        "Python calls this for `self + other`. Each entry of the answer needs one from each side.",
        "Compare len(self) with len(other) first. Then collect the sums in a list, and wrap it.",
        "if len(self) != len(other): raise ValueError('...'), and then\n"
        "return Vector([... for a, b in zip(self, other)])",
    ),
    _exercise(
        "Vector.norm", "vector", 1,
        "It is Pythagoras, for any number of entries. `for entry in self` visits them.",
        "Square each entry, add up the squares, and take the square root of the total.",
        "return sqrt(sum(... for entry in self))",
    ),
    _exercise(
        "Matrix.transpose", "matrix", 2,
        "Row j of the answer is column j of this matrix. self.shape says how many there are.",
        "Column j takes entry j from each row in self.rows. Build one such list for every j.",
        "return Matrix([[... for row in self.rows] for j in range(self.shape[1])])",
    ),
    _exercise(
        "Vector.dot", "vector", 4,
        "The answer is one number, not a Vector.",
        "Check the lengths, as zip would stop quietly at the shorter. Then total the products.",
        "if len(self) != len(other): raise ValueError('...'), and then\n"
        "return sum(... for a, b in zip(self, other))",
    ),
    _exercise(
        "Vector.angle_to", "vector", 4,
        "The docstring's formula gives the cosine. acos turns a cosine into an angle.",
        "Refuse a norm of zero first. Keep the cosine between -1 and 1 before acos sees it.",
        "Work out cosine = self.dot(other) / (...), and then\n"
        "return acos(max(-1, min(1, cosine)))",
    ),
    _exercise(
        "Matrix.__matmul__", "matrix", 4,
        "Python calls this for `self @ other`. isinstance(other, Vector) tells the cases apart.",
        "Every entry of the answer is one dot product. other.transpose().rows are other's columns.",
        "For a Vector: Vector([row.dot(other) for row in self.rows]). For a Matrix:\n"
        "Matrix([[... for column in other.transpose().rows] for row in self.rows])",
    ),
    _exercise(
        "Perceptron.weighted_sum", "perceptron", 6,
        "You have self.weights, self.bias and the features.",
        "The weights and the features meet in a dot product. The bias is added once, afterwards.",
        "return self.weights.dot(...) + ...",
    ),
    _exercise(
        "step", "activations", 7,
        "There are only two answers, 0 and 1.",
        "One comparison is enough. Which answer does the docstring give to exactly zero?",
        "return 1 if weighted_sum ... 0 else 0",
    ),
    _exercise(
        "Perceptron.predict", "perceptron", 7,
        "Two earlier exercises do all the work.",
        "Get the weighted sum of the features, and put it through the activation.",
        "return step(self....(features))",
    ),
    _exercise(
        "Perceptron.updated", "perceptron", 8,
        "Start with the error, and work it out only once. A Perceptron cannot be changed.",
        "A number times a Vector is a Vector, so the new weights need no loop. Mind use_bias.",
        "error = label - self.predict(features)\n"
        "weights = self.weights + ... * ... * features\n"
        "Work out the bias likewise, only if use_bias, and return Perceptron(weights, bias).",
    ),
    _exercise(
        "accuracy", "perceptron", 9,
        "Count the right answers, and divide by how many questions there were.",
        "After examples = as_examples(examples), loop with `for features, label in examples`.",
        "Add 1 to `right` whenever model.predict(features) == label. Return right / len(...).",
    ),
    _exercise(
        "train_perceptron", "perceptron", 9,
        "Two loops: epochs on the outside, examples on the inside. Get the weights right first.",
        "Set mistakes = 0 as each epoch begins. As it ends, record the count, compare the\n"
        "accuracy with the best so far (>= lets the latest win a tie), and stop if it was clean.",
        "Begin with Perceptron(Vector([0] * len(examples[0].features))) if start is None. Inside:\n"
        "    if perceptron.predict(features) != label:\n"
        "        perceptron = perceptron.updated(features, label, ..., use_bias=...)\n"
        "        mistakes += 1\n"
        "End with TrainingRun(perceptron, converged, mistakes_per_epoch, best).",
    ),
    _exercise(
        "sigmoid", "activations", 11,
        "exp(z) is e to the power z. Write the plain formula first, and try it on -1000.",
        "The docstring has two equal forms. Use the one that never gives exp a positive number.",
        "If weighted_sum >= 0, return 1 / (1 + exp(-weighted_sum)).\n"
        "Otherwise set power = exp(weighted_sum), and return power / (...).",
    ),
    _exercise(
        "Layer.__call__", "network", 12,
        "Python calls this for `layer(inputs)`. self.weights is a Matrix and self.bias a Vector.",
        "@ and + give all the weighted sums at once. Vector.map applies a function to each.",
        "sums = self.weights @ ... + ...\nreturn sums.map(self.activation)",
    ),
    _exercise(
        "logit", "activations", 18,
        "log(x) is the natural logarithm, ln.",
        "Refuse the impossible outputs first. Exactly 0 and exactly 1 are among them.",
        "if not 0 < output < 1: raise ValueError('...'), and then\nreturn log(... / (1 - ...))",
    ),
    _exercise(
        "Matrix.determinant", "matrix", 18,
        "Give the four entries the names that they have in the docstring.",
        "Check that self.shape is (2, 2). Then a is self[0][0], b is self[0][1], and so on.",
        "(a, b), (c, d) = self.rows\nreturn a * d - ...",
    ),
    _exercise(
        "Matrix.inverse", "matrix", 18,
        "Start from self.determinant(), which also refuses the wrong shapes for you.",
        "Test it against exactly 0. Then swap a and d, negate b and c, and divide all four.",
        "if determinant == 0: raise SingularMatrixError('...'), and then\n"
        "return Matrix([[d, -b], [..., ...]]) / determinant",
    ),
    _exercise(
        "invert_layer", "inversion", 18,
        "The layer multiplied, added, and then squashed. Undo the last of those first.",
        "Refuse if `layer.activation is not sigmoid`. output.map(logit) gives the weighted sums.",
        "sums = output.map(logit)\nreturn layer.weights.inverse() @ (... - ...)",
    ),
    _exercise(
        "sigmoid_slope", "activations", 21,
        "Read the argument's name. Has it been through the sigmoid yet?",
        "It has, so do not call sigmoid here. The slope is one multiplication.",
        "return output * (...)",
    ),
    _exercise(
        "cross_entropy", "backprop", 21,
        "The first formula in the docstring says what it means. The second is the one to type.",
        "It has three terms. abs(z) is |z|, and log1p(x) is ln(1 + x).",
        "z = weighted_sum\nreturn max(z, 0) - z * label + log1p(exp(...))",
    ),
    _exercise(
        "unit_gradient", "backprop", 21,
        "unit(features) is a Vector of one output. The error is one number, so take entry 0.",
        "The error times the features is a Vector: that is the Matrix's one row. No slope of the\n"
        "sigmoid is needed, as the cross-entropy's own slope has cancelled it.",
        "error = unit(features)[0] - ...\nreturn Gradient(Matrix([... * features]), Vector([...]))",
    ),
    _exercise(
        "gradients", "backprop", 21,
        "Get a network of one layer right first. Keep E as a Matrix, a column for each example.",
        "Two of the sums are matrix products, each with one side transposed: let the shapes tell\n"
        "you which. The third is row_sums. entrywise_product brings in the slopes. Loop over k\n"
        "from the last layer to the first, and put each new Gradient at the front of your list.",
        "error = (passed.activations[-1] - passed.targets) / len(passed.labels)\n"
        "for k in reversed(range(len(network.layers))):\n"
        "    W, A = network.layers[k].weights, passed.activations[k]\n"
        "    found.insert(0, Gradient(error @ A.transpose(), ...))\n"
        "    error = (... @ error).entrywise_product(A.map(...))",
    ),
    _exercise(
        "descend", "backprop", 21,
        "Layers cannot be changed. Build a list of new ones, and make a Network of it.",
        "zip(network.layers, slopes) pairs them up. Both have .weights and .bias.",
        "weights = layer.weights - learning_rate * gradient.weights, and the bias likewise.\n"
        "Append Layer(weights, bias, layer.activation) to your list, and return Network(...).",
    ),
    _exercise(
        "MulticlassPerceptron.predict", "multiclass", 24,
        "The answer is a position, such as 0, 1 or 2. It is not the sum that stands there.",
        "self.weighted_sums(features) gives every class's sum. Walk along them, and change your\n"
        "choice only for a sum that is higher than the best so far. Sums can be negative.",
        "winner(scores) gives the position of the highest, and settles a tie.\n"
        "return winner(self....(features))",
    ),
    _exercise(
        "MulticlassPerceptron.updated", "multiclass", 24,
        "Predict once, before anything moves. At most two classes change.",
        "Work out each class's error: 1, -1 or 0. Then build a new row and a new bias for every\n"
        "class, as Perceptron.updated did for one. one_hot(c, self.classes) is 1 at c, else 0.",
        "errors = one_hot(label, self.classes) - one_hot(..., self.classes)\n"
        "rows = [w + ... * features for w, error in zip(self.weights, errors)]\n"
        "return MulticlassPerceptron(Matrix(rows), self.bias + ...)",
    ),
    _exercise(
        "softmax", "probabilities", 25,
        "Write the plain formula first, and try it on Vector([1000, 1001]).",
        "Take max(sums) off every sum. Raise e to each, and divide each power by their total.",
        "largest = max(sums)\n"
        "powers = [exp(...) for z in sums]\n"
        "return Vector([... for power in powers])",
    ),
    _exercise(
        "softmax_cross_entropy", "probabilities", 25,
        "The first formula in the docstring says what it means. The second is the one to type.",
        "Do not call softmax: a probability can round to 0, which has no logarithm. The label is\n"
        "a position in sums.",
        "m = max(sums)\nreturn m - sums[label] + log(sum(... for z in sums))",
    ),
    _exercise(
        "tanh_slope", "activations", 26,
        "Read the argument's name. Has it been through tanh yet?",
        "It has, so do not call tanh here. Python writes a power with **, not with ^.",
        "return 1 - ...",
    ),
    _exercise(
        "any_network", "backprop", 26,
        "There is nothing new to fill in. Go back to your accuracy, gradients and descend, and\n"
        "look for where each assumes two classes, one output unit, or the sigmoid.",
        "accuracy: as_examples refuses a third class. gradients: passed.targets has a row for\n"
        "each class, and each layer has its own activation. descend: so must each new Layer.",
        "In accuracy, use as_class_examples. In descend, Layer(weights, bias, layer.activation).\n"
        "In gradients, while k > 0, the slopes for the layer before are\n"
        "layer_slopes(network.layers[k - 1], passed.activations[k - 1], passed.activations[k])",
    )._replace(parts=("accuracy", "gradients", "descend")),
)  # fmt: skip

PUZZLES = (
    _puzzle(
        "matrix_sending", 4,
        "Multiply any 2 x 2 matrix by (1, 0), on paper. Which of its entries come out?",
        "A Matrix is built from a list of its rows. Are those what you were given?",
        "Decide where in the matrix each of the four numbers belongs, and then read off its rows.",
    ),
    _puzzle(
        "line_through", 7,
        "Draw the line. Which way must the weights point, compared with the arrow from a to b?",
        "The weighted sum is zero all along the boundary, and you know a point that is on it.\n"
        "Do not work with slopes: an upright line has none.",
        "Find weights at a right angle to the line. Choose the bias that puts a on the boundary.\n"
        "Try the result on `inside`, and turn it round if it says 0.",
    ),
    _puzzle(
        "lens", 13,
        "Which weighted sum does a sigmoid turn into 0.5? Both units need it at the centre.",
        "A step is stretched twice: by the matrix, and then by the sigmoid. How much does the\n"
        "sigmoid stretch a tiny step near zero?",
        "Where should the matrix send one step right, and one step up, so that a circle stays a\n"
        "circle? Chapter 04 makes a matrix from that. Then let the bias bring both sums to zero.",
    ),
    _puzzle(
        "unfold_xor", 14,
        "Draw a leaning parallelogram. Rule two lines that have only class 1 between them.",
        "Let each hidden unit cut off one corner of class 0. A line that runs the same way as\n"
        "the diagonal of class 1 can always do that.",
        "Put each line halfway from that diagonal to its corner, facing the diagonal. Let the\n"
        "output unit be an AND. Make all three units steep enough for the smallest shape.",
    ),
    _puzzle(
        "mirrored", 15,
        "If a sigmoid unit said 0.8, what does it say once its weighted sum has changed sign?",
        "Hidden space has had a half turn. The output unit's line must turn with it.",
        "Write the old output unit's sum on paper. Put each old hidden output in terms of the\n"
        "new one, multiply out, and collect what multiplies each and what is left over.",
    ),
    _puzzle(
        "diamond", 16,
        "A distance is never negative. One ReLU unit measures it on one side only.",
        "Two ReLU units that face opposite ways measure a distance between them. You have four.",
        "Give one pair the distance across from the centre, and the other the distance up. Make\n"
        "the output unit's sum fall as their total grows, and pass zero at the radius.",
    ),
    _puzzle(
        "stripe", 17,
        "A stripe has two edges, and you have two hidden units. Which way should each face?",
        "If a unit's weights have a norm of 1, its weighted sum is the distance from its line.",
        "Make a unit for the middle line, with weights of norm 1. Slide one copy to each edge,\n"
        "facing inwards, and make both steep. The output unit picks one corner of hidden space.",
    ),
    _puzzle(
        "wedge", 17,
        "Two lines that cross make four regions. Which corner of hidden space is the wedge?",
        "Each ray is part of a line. The other ray's point shows which side of it is inside.",
        "Make a unit for each line, as in line_through. Make them steep enough to be sure at 0.05\n"
        "from their lines. Let the output unit say 1 only when both of them do.",
    ),
    _puzzle(
        "recover_layer", 18,
        "Undo the sigmoid first. Then you know three inputs, and their weighted sums.",
        "Take one pair away from another, and the bias cancels. What is left is a step, and\n"
        "where the matrix sends it.",
        "Set two such steps as columns of one matrix, and where they land as columns of another.\n"
        "The weights times the first make the second, so undo the first. Any pair gives the bias.",
    ),
    _puzzle(
        "strictest_threshold", 19,
        "Mark every example's output on a number line, and slide a threshold up from zero.",
        "One example decides how far you can go. What does predict say on an exact tie?",
        "Find the example of class 1 that would be missed first. Stop just short of it, with no\n"
        "other example in between.",
    ),
    _puzzle(
        "fence", 22,
        "Inside a convex polygon, you are on the inner side of every one of its sides.",
        "To face a unit inwards, you need a point that is surely inside. And how many votes are\n"
        "there just outside one side?",
        "Make a steep unit for each side, including the one from the last corner to the first.\n"
        "Face them all inwards. Set the output unit's bias so that one missing vote is too many.",
    ),
    _puzzle(
        "islands", 22,
        "You can fence each polygon. What single question is left to ask of the two fences?",
        "Two networks can run side by side as one. A weight of zero lets a unit ignore an input.",
        "The first layer has the sides of both. The second has a steep AND for each polygon,\n"
        "which listens only to its own sides. The output unit is an OR.",
    ),
)  # fmt: skip

EXERCISES = tuple(sorted(_FORMULAS + PUZZLES, key=lambda exercise: exercise.chapter))
# Those whose answer is a function of the library's.
LIBRARY_EXERCISES = tuple(exercise for exercise in _FORMULAS if not exercise.parts)


def parts_of(exercise: Exercise) -> list[Exercise]:
    """The exercises whose functions this one marks. Nearly always, that is itself."""
    return [e for e in EXERCISES if e.name in exercise.parts] or [exercise]


def find_exercise(name: str, assigned: Sequence[Exercise] = EXERCISES) -> Exercise:
    """An exercise by its number among those assigned, or by its name, of which letter case,
    underscores and the class may be left out. It need not be assigned to be found by name."""
    if name.isdecimal():
        if len(name) > 9 or not 1 <= int(name) <= len(assigned):
            raise InputError(f"The exercises are numbered from 1 to {len(assigned)}, not {name}.")
        return assigned[int(name) - 1]

    def bare(text: str) -> str:
        return text.lower().replace("_", "").removesuffix("()")

    known = [*assigned, *EXERCISES]
    found = [e for e in known if name == e.name]
    found += [e for e in known if bare(name) in (bare(e.name), bare(e.name.rpartition(".")[2]))]
    if not found:
        names = listed(exercise.name for exercise in assigned)
        raise InputError(f"There is no exercise called {name!r}. The exercises are {names}.")
    return found[0]
