# %% [markdown]
# # 12. A network, and its hidden layer
#
# *Part II. Mirrors the network and its two hidden boundaries in the second article
# ([errata](errata.md#the-second-article)).*
#
# Units that work side by side on the same inputs make a **layer**. Stack their weight vectors
# as the rows of a matrix `W`, and list their biases in a vector `b`. Then one matrix product
# gives all their weighted sums, and the activation is applied to each:
#
# $$h = \text{sigmoid}(W x + b)$$
#
# The outputs form a new vector, `h`, which can be the input of another layer. Layers joined in
# this way make a **neural network**. Ours is called 2-2-1: it has two inputs, two units in the
# middle, and one output unit. The middle layer is **hidden**, as its outputs are not seen from
# outside.
#
# Source: `Layer`, `Layer.__call__`, `Network`, `Network.trace`, `Network.__call__`
#
# ## One forward pass, by hand
#
# To send one input through every layer in turn is a **forward pass**. Our hidden units have the
# weights (10, -1) and (-1, 10), and biases of 0. The output unit has the weights (1, 1), and a
# bias of -1.2. Take a calculator, and follow `x = (0.2, -0.1)`. Each unit finds its weighted sum
# `z`, and then `1 / (1 + exp(-z))`.
#
# | Unit | Its inputs | Working | z | Its output |
# |---|---|---|---|---|
# | hidden 0 | 0.2, -0.1 | 10 * 0.2 + (-1) * (-0.1) + 0 | 2.1 | 0.891 |
# | hidden 1 | 0.2, -0.1 | (-1) * 0.2 + 10 * (-0.1) + 0 | -1.2 | 0.231 |
# | output | 0.891, 0.231 | 1 * 0.891 + 1 * 0.231 - 1.2 | -0.078 | 0.481 |
#
# The output unit never sees `x`. Its inputs are the two outputs above it. Its own output is
# below 0.5, so the prediction is class 0. Now the code does the same.

# %%
from perceptron_from_scratch import (
    Layer,
    Matrix,
    Network,
    Perceptron,
    Vector,
    accuracy,
    sigmoid,
    twenty_points,
)
from perceptron_from_scratch import drawing as draw

hidden = Layer(Matrix([[10, -1], [-1, 10]]), bias=Vector([0, 0]))  # sigmoid, unless you say
output = Layer(Matrix([[1, 1]]), bias=Vector([-1.2]))
network = Network([hidden, output])

x = Vector([0.2, -0.1])
sums = hidden.weights @ x + hidden.bias
h = sums.map(sigmoid)  # the sigmoid of each entry; hidden(x) does both of these lines
p = output(h)[0]  # network(x) does both of the layers
print(f"x       = {x:g}")
print(f"W x + b = {sums:.3f}")
print(f"h       = {h:.3f}")
print(f"p       = {p:.3f}")

[panel] = draw.figure("The 2-2-1 network")
draw.network_diagram(panel, network)
draw.show("12_network", "Two inputs each feed two hidden units, which both feed one output unit.")

# %% [markdown]
# ## What each hidden unit does
#
# Unit 0 has the weights (10, -1), so it asks, roughly, "is `x0` positive?" Unit 1 has (-1, 10),
# and asks the same about `x1`. Each has a straight boundary of its own, and each alone gets
# several points wrong. (We chose all these weights by hand. Chapter 21 has a network learn
# its own.)

# %%
examples = twenty_points()
units = [Perceptron(weights, bias) for weights, bias in zip(hidden.weights, hidden.bias)]
for number, unit in enumerate(units):
    print(f"hidden unit {number} alone: {accuracy(unit, examples):.0%}")
print(f"the whole network:   {accuracy(network, examples):.0%}")

[panel] = draw.figure("The two hidden boundaries")
draw.frame(panel, ((-2.5, 2.5), (-1.5, 1.5)))
draw.hidden_boundaries(panel, hidden)
draw.points(panel, examples)
draw.note(panel, Vector([1.6, 1.3]), "both say 1")
draw.note(panel, Vector([-1.6, -1.1]), "both say 0")
draw.note(panel, Vector([1.5, -1.1]), "only unit 0 says 1")
draw.note(panel, Vector([-1.6, 0.6]), "only unit 1 says 1")
draw.show("12_boundaries", "A nearly upright line and a nearly level one cut the plane into four.")

# %% [markdown]
# Here is a puzzle. The network gets every point right. Yet its last unit can only draw a
# straight line, and no straight line separates these points. So whatever that unit is looking
# at, it cannot be the picture above. The next two chapters find out what it sees.
#
# ## Try it
#
# 1. One point of class 1 is on the wrong side of a hidden boundary. Find it, and print its `h`.
# 2. What shape is `W` for a layer of 5 units with 3 inputs?
#
# ## Exercises
#
# Write `Layer.__call__` yourself. `perceptron start DIR` sets up the files.


# %% Answers
def answer_1() -> None:
    """It is just on the wrong side of unit 0, so `h0` is low, but far from 0. Unit 1 is very
    sure. Together they still pass the 1.2 that the output unit asks for.
    """
    for point, label in examples:
        if label == 1 and min(hidden(point)) < 0.5:
            print(f"x = {point:.2f}, h = {hidden(point):.2f}, p = {network(point)[0]:.3f}")


def answer_2() -> None:
    """5 x 3. There is a row for each unit, and each row has a weight for each input."""
    layer = Layer(Matrix([[0, 0, 0]] * 5), bias=Vector([0] * 5))
    print(layer.weights.shape, "turns 3 inputs into", len(layer(Vector([1, 2, 3]))), "outputs")
