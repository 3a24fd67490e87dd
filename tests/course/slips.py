"""Common mistakes, as a learner would type them: each an edit to the beginner's solution."""

from .beginner import BEGINNER

SLIPS = {}  # (exercise, habit) -> the function's body


def edited(exercise, *edits):
    """The beginner's solution, with each old piece of text replaced by the new one after it."""
    body = BEGINNER[exercise]
    for old, new in zip(edits[::2], edits[1::2]):
        assert old in body, (exercise, old)
        body = body.replace(old, new)
    return exercise, body


def slip(exercise, habit, *edits):
    SLIPS[exercise, habit] = edited(exercise, *edits)[1]


# fmt: off
LENGTHS = "len(self) != len(other)", "False"
slip("Vector.__add__", "join the lists instead of adding their entries",
     "Vector(sums)", "Vector(list(self) + list(other))")
slip("Vector.__add__", "never compare the lengths", *LENGTHS)

slip("Vector.norm", "leave out the square root", " ** 0.5", "")
slip("Vector.norm", "add the entries without squaring them",
     "entry * entry", "abs(entry)", " ** 0.5", "")
slip("Vector.norm", "write a power with ^", "entry * entry", "(entry ^ 2)")
slip("Vector.norm", "halve the sum instead of taking its root", "** 0.5", "** 1/2")
slip("Vector.norm", "use only the first two entries", "in self", "in (self[0], self[1])")

slip("Vector.dot", "never add up the products",
     "return total", "return Vector([a * b for a, b in zip(self, other)])")
slip("Vector.dot", "never compare the lengths", *LENGTHS)
slip("Vector.dot", "keep only the first product", "return total", "    return total")
slip("Vector.dot", "keep only the last product", "+=", "=")

slip("Vector.angle_to", "return the cosine, not the angle", "math.acos(cosine)", "cosine")
slip("Vector.angle_to", "answer in degrees", "acos(cosine)", "acos(cosine) * 180 / math.pi")
slip("Vector.angle_to", "multiply by the second norm",
     "(self.norm() * other.norm())", "self.norm() * other.norm()")
slip("Vector.angle_to", "let rounding push the cosine past 1", "max(-1, min(1, cosine))", "cosine")
slip("Vector.angle_to", "divide by a norm of zero", 'raise ValueError("no direction")', "pass")

slip("Matrix.transpose", "copy the matrix without transposing it",
     "Matrix(answer)", "Matrix(self.rows)")
slip("Matrix.transpose", "use one list for every row", " for _ in range(width)]", "] * width")

slip("Matrix.__matmul__", "use one list for every row",
     " for _ in range(len(self))]", "] * len(self)")
PRODUCT = "sum(self[i][k] * other[k][j] for k in range(len(other)))"
slip("Matrix.__matmul__", "multiply entry by entry", PRODUCT, "self[i][j] * other[i][j]")
slip("Matrix.__matmul__", "dot rows with rows", "other[k][j]", "other[j][k]")

slip("Matrix.determinant", "add the two products", " - ", " + ")
slip("Matrix.determinant", "subtract the wrong way round", "return ", "return -", " - ", " + ")

slip("Matrix.inverse", "never divide by the determinant", " / det", "")
slip("Matrix.inverse", "swap b and c", "(a, b), (c, d)", "(a, c), (b, d)")
slip("Matrix.inverse", "divide by a determinant of zero", "det == 0", "False")

slip("step", "fire at exactly zero", ">", ">=")
slip("step", "answer -1 for class 0", "return 0", "return -1")

slip("sigmoid", "flip the sign of z", "z = weighted_sum", "z = -weighted_sum")
slip("sigmoid", "leave out the brackets", "z < 0", "False", "(1 + exp(-z))", "1 + exp(-z)")
slip("sigmoid", "round e to 2.718", "exp(", "2.718 ** (")
slip("sigmoid", "let exp overflow", "z < 0", "False")
slip("sigmoid", "round tiny answers to zero", "exp(z) / (1 + exp(z))", "1 - 1 / (1 + exp(z))")

slip("logit", "turn the fraction upside down", "output / (1 - output)", "(1 - output) / output")
slip("logit", "use the base-10 logarithm", "(1 - output))", "(1 - output), 10)")
slip("logit", "let an impossible output through", "output <= 0 or output >= 1", "False")

slip("sigmoid_slope", "confuse the sigmoid's input with its output", "output", "sigmoid(output)")

slip("Perceptron.weighted_sum", "leave out the bias", "self.bias", "0")
slip("Perceptron.weighted_sum", "add the bias once for each feature",
     "self.bias", "0", "features[i]", "features[i] + self.bias")

slip("Perceptron.predict", "fire at exactly zero", ">", ">=")
slip("Perceptron.predict", "return the sum without the step", "int(z > 0)", "z")
slip("Perceptron.predict", "leave out the bias", "weighted_sum", "weights.dot")

slip("accuracy", "give a count, not a fraction", " / len(examples)", "")
slip("accuracy", "give a percentage", "return right", "return 100 * right")
slip("accuracy", "count only the right answers of class 1", "== label", "== label == 1")
slip("accuracy", "count the wrong answers", "==", "!=")

for name, indent in [("Perceptron.updated", ""), ("train_perceptron", " " * 12)]:
    slip(name, "leave the input vector out of the update", " * features[i]", "")
    slip(name, "move the bias once for each feature",
         "if use_bias:", "    if use_bias:", "b +=", "    b +=")
    slip(name, "never update the bias", "b += learning_rate * error", "pass")
    slip(name, "flip the sign of the error", "error = label - ", "error = -label + ")
    again = "error = label - Perceptron(Vector(w), b).predict(features)"
    slip(name, "recompute the error after each weight", "w[i] +=", f"{again}\n{indent}    w[i] +=")
    slip(name, "use the rule for labels -1 and +1", "* error", "* label * (error != 0)")
    slip(name, "ignore the learning rate", "learning_rate * ", "")
    slip(name, "leave the learning rate out of the bias", "b += learning_rate * ", "b += ")
    slip(name, "fire at exactly zero", ".predict(features)", ".weighted_sum(features) >= 0)",
         "label - ", "label - (")
    slip(name, "ignore use_bias", "if use_bias", "if True")

TRAIN = "train_perceptron"
slip(TRAIN, "throw the updated perceptron away", "if use_bias", "if False",
     "w[i] += learning_rate * error * features[i]", "Perceptron(Vector(w)).updated(features, 1)")
slip(TRAIN, "keep going after a clean epoch", "break", "pass")
slip(TRAIN, "leave the clean epoch off the list",
     "    counts.append(mistakes)\n", "", "break", "break\n    counts.append(mistakes)")
slip(TRAIN, "never reset the count of mistakes", "mistakes = 0  # afresh", "")
slip(TRAIN, "stop after the first epoch", "return", "    return", "break", "pass")
slip(TRAIN, "ignore the given start", "start is not None", "False")
slip(TRAIN, "offer the last perceptron as the best", "counts, best)", "counts, now)")
slip(TRAIN, "count the mistakes after learning from them",
     "    counts.app", "    mistakes = sum(now.predict(x) != y for x, y in examples)\n"
     "    counts.app")
slip(TRAIN, "judge `converged` by the number of epochs",
     "now, mistakes == 0", "now, len(counts) < max_epochs")
slip(TRAIN, "let the earliest perceptron win a tie", ">=", ">")

slip("Layer.__call__", "leave out the bias", " + self.bias[i]", "")
slip("Layer.__call__", "leave out the activation", "self.activation", "")
slip("Layer.__call__", "add the bias after the activation", " + self.bias[i])", ") + self.bias[i]")
slip("Layer.__call__", "always use the sigmoid", "self.activation", "sigmoid")

slip("invert_layer", "leave out the bias", " - layer.bias", "")
slip("invert_layer", "subtract the bias after the inverse",
     "(sums - layer.bias)", "sums - layer.bias")
slip("invert_layer", "multiply by the weights again", ".inverse()", "")
slip("invert_layer", "never check the activation", "layer.activation != sigmoid", "False")

SAFE = "max(z, 0) - z * label + math.log(1 + math.exp(-abs(z)))"
TERMS = "label * math.log(sigmoid(z)) + (1 - label) * math.log(1 - sigmoid(z))"
slip("cross_entropy", "let the minus miss the second term", SAFE, f"-{TERMS}")
slip("cross_entropy", "leave out the minus", SAFE, TERMS)
slip("cross_entropy", "take the logarithm of a rounded p", SAFE, f"-({TERMS})")

slip("unit_gradient", "flip the sign of the error", "unit(features)[0] - label",
     "label - unit(features)[0]")
slip("unit_gradient", "leave out the features", "error * x", "error")

slip("gradients", "use the output error of the squared loss",
     "found = []", "E = E.entrywise_product(passed.activations[-1].map(sigmoid_slope))\nfound = []")
slip("gradients", "flip the sign of the error", "(1 / n)", "(-1 / n)")
slip("gradients", "sum over the batch instead of averaging", "(1 / n) * ", "")
slip("gradients", "list the layers last first", "insert(0, ", "append(")
slip("gradients", "leave out the sigmoid's slope", ".entrywise_product(A.map(sigmoid_slope))", "")
slip("gradients", "multiply by the activations in place of their slopes",
     "A.map(sigmoid_slope)", "A")
slip("gradients", "confuse the sigmoid's input with its output", "A.map(", "A.map(sigmoid).map(")
SUMS = "(network.layers[k-1].weights @ passed.activations[k-1]).add_to_columns("
slip("gradients", "confuse the sigmoid's output with its input",
     "A.map(", f"{SUMS}network.layers[k-1].bias).map(")
slip("gradients", "send the error back through weights that are already updated",
     "(W.transpose()", "((W - found[0].weights).transpose()")

slip("descend", "go uphill", " - ", " + ")
slip("descend", "ignore the learning rate", "learning_rate * ", "")
slip("descend", "never update the bias", " - learning_rate * slopes[k].bias", "")

CHOOSE, LEARN = "MulticlassPerceptron.predict", "MulticlassPerceptron.updated"
slip("Perceptron.updated", "set the bias to 0 when `use_bias` is False",
     "b = self.bias", "b = self.bias if use_bias else 0")

slip(CHOOSE, "return the highest sum, not its position", "return best", "return sums[best]")
slip(CHOOSE, "let the highest class win a tie", "] > sums", "] >= sums")
slip(CHOOSE, "start the best score at zero", "> sums[best]", "> max(0, sums[best])")
slip(CHOOSE, "leave out the bias", "self.weighted_sums(features)", "self.weights @ features")

slip(LEARN, "never lower the predicted class",
     "rows[guess][i] -= learning_rate * features[i]", "pass", "bias[guess] -= learning_rate", "")
slip(LEARN, "lower every class but the label", "    for i in range(len(features)):",
     "    for c in set(range(len(bias))) - {label, guess}:\n"
     "        rows[c] = [w - learning_rate * x for w, x in zip(rows[c], features)]\n"
     "        bias[c] -= learning_rate\n"
     "    for i in range(len(features)):")
slip(LEARN, "never update the bias", "Vector(bias)", "self.bias")
slip(LEARN, "move the bias once for each feature", "    bias[", "        bias[")
slip(LEARN, "ignore the learning rate", "learning_rate * ", "", "= learning_rate", "= 1")

slip("softmax", "let exp overflow", "z - largest", "z")
slip("softmax", "never divide by the total", "power / total", "power")
slip("softmax", "work out the total again after each division",
     "return Vector([power / total for power in powers])",
     "for i in range(len(powers)):\n    powers[i] /= sum(powers)\nreturn Vector(powers)")
slip("softmax", "flip the sign of z", "z - largest", "largest - z")

LOSS = "softmax_cross_entropy"
slip(LOSS, "take the logarithm of a rounded p",
     "m - sums[label] + log(total)", "-log(softmax(sums)[label])")
slip(LOSS, "never add the largest sum back", "return m - ", "return -")
slip(LOSS, "count the classes from 1", "sums[label]", "sums[label - 1]")

slip("tanh_slope", "confuse tanh's input with its output",
     "return", "import math\noutput = math.tanh(output)\nreturn")
slip("tanh_slope", "double instead of squaring", "output * output", "output * 2")
# fmt: on
