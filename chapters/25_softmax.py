# %% [markdown]
# # 25. Softmax
#
# *Part IV. This chapter goes beyond the articles.*
#
# "The highest sum wins" has the same fault as the step: a small change to a weight changes
# nothing, so there is no slope to follow. For two classes, the sigmoid turned a sum into a
# probability. We need the same for a whole vector of sums.
#
# ## From sums to probabilities
#
# Raise `e` to the power of each sum, which makes them all positive. Then divide by the total, so
# that they add up to 1. This is **softmax**:
#
# $$p_c = \frac{e^{z_c}}{e^{z_0} + e^{z_1} + \dots}$$
#
# By hand, for the sums (2, 1, 0):
#
# | Class | Sum | e to that power | Divided by the total, 11.107 |
# |---|---|---|---|
# | 0 | 2 | 7.389 | 0.665 |
# | 1 | 1 | 2.718 | 0.245 |
# | 2 | 0 | 1 | 0.090 |
#
# The order is kept, so the winner is the same. But now we can see how close the contest was.
#
# There is one trap. `e` to the power 1000 is too large for a computer. Luckily, taking the same
# number off every sum divides the top and the bottom of the fraction alike, and changes nothing.
# So take off the largest. The sums (1002, 1001, 1000) become (0, -1, -2), and `e` to those powers
# is 1, 0.368 and 0.135. Nothing is too large, and they share out just as the table's do.
#
# Source: `softmax`

# %%
from math import cos, pi, sin
from random import Random

from perceptron_from_scratch import (
    Vector,
    accuracy,
    one_hot,
    sigmoid,
    softmax,
    softmax_cross_entropy,
    train_multiclass,
    train_softmax,
)
from perceptron_from_scratch import drawing as draw

z = Vector([2, 1, 0])
for sums in [z, Vector([1002, 1001, 1000]), Vector([1000, 0, -1000])]:
    print(f"softmax of {sums:g} is {softmax(sums):.3f}")

[panel] = draw.figure("Softmax shares out 100%", size=(6.4, 3))


def draw_shares(z0: float, z1: float, z2: float) -> None:
    sums = Vector([z0, z1, z2])
    shares = {f"class {c}: {sums[c]:+.1f}": p for c, p in enumerate(softmax(sums))}
    draw.percent_bars(panel, shares, ("probability, in percent", "sum"))


draw.sliders(
    "25_shares",
    "Three bars. The sums 2, 1 and 0 get about two thirds, a quarter and a tenth.",
    draw_shares,
    [draw.Slider(f"sum of class {c}", -5, 5, 2 - c, step=0.1) for c in range(3)],
)

# %% [markdown]
# Raise one sum, and see what it takes from the others. Then raise all three by the same amount.
#
# ## The loss, and its slope
#
# The loss is chapter 21's cross-entropy again. Look only at the probability that was given to the
# right class, and take minus its logarithm:
#
# $$\text{loss} = -\ln(p_{\text{label}})$$
#
# If the label is 1 in our table, the loss is `-ln(0.245) = 1.41`. Had the label been 0, it would
# be only `-ln(0.665) = 0.41`. As in chapter 21, the library takes the sums, and rearranges this
# formula to be safe for huge ones.
#
# Source: `softmax_cross_entropy`
#
# How fast does the loss rise with each sum? For the sigmoid, the answer was the output minus the
# label. For softmax it is the very same, with the label written one-hot:
# `(0.665, 0.245, 0.090) - (0, 1, 0) = (0.665, -0.755, 0.090)`. Going downhill will raise the right
# class's sum and lower the others, each by as much as it was believed. Check it by nudging.

# %%
errors = softmax(z) - one_hot(1, classes=3)
nudged = []
for c in range(3):
    nudge = 0.0001 * one_hot(c, classes=3)
    rise = softmax_cross_entropy(z + nudge, 1) - softmax_cross_entropy(z - nudge, 1)
    nudged.append(rise / 0.0002)
print(f"loss: {softmax_cross_entropy(z, 1):.2f}")
print(f"probabilities minus one-hot: {errors:.3f}")
print(f"slopes found by nudging:     {Vector(nudged):.3f}")

# %% [markdown]
# ## The same backward pass
#
# A `SoftmaxNetwork` has hidden layers as before, and a last layer with one unit for each class.
# Those units have no activation of their own (`identity` changes nothing), as softmax needs all
# their sums together.
#
# The backward pass began with "output minus label", and never asked how many outputs there were.
# `E` simply has a row for each. So the library's `gradients` and `descend` serve as they stand.
# Only the forward pass and the loss are new. In the forward pass, the last `A` holds each example's
# probabilities, and `targets` holds its one-hot label. (Read `examples_for` as `as_examples`.)
#
# Source: `softmax_forward`
#
# `train_softmax` does the whole job. It takes what `train_network` takes, and gives back what it
# gives, but it counts the classes and makes an output unit for each. Here is a target, with three
# classes one inside another.

# %%
random = Random(0)
examples = []
for i in range(450):
    radius, turn = random.gauss([0.3, 1.1, 1.9][i % 3], 0.12), random.uniform(0, 2 * pi)
    examples.append((radius * Vector([cos(turn), sin(turn)]), i % 3))
training, test = examples[:210], examples[210:]

perceptron = train_multiclass(training, max_epochs=20).best
network = train_softmax(training, hidden=(10,), epochs=150).network
scores = {"perceptron": accuracy(perceptron, test), "2-10-3 network": accuracy(network, test)}
for name, score in scores.items():
    print(f"{name}: {score:.0%} of the test set")

along = []
for x0 in [0, 0.7, 1.1, 1.5, 2]:
    along.append(softmax(network(Vector([x0, 0]))))
    print(f"at ({x0:.1f}, 0), the probabilities are {along[-1]:.2f}")

panels = draw.figure("Three classes, one inside another", columns=2)
for panel, (name, score) in zip(panels, scores.items()):
    draw.frame(panel, ((-2.5, 2.5), (-2.5, 2.5)), f"{name}: {score:.0%}")
    draw.points(panel, training)
draw.class_regions(panels[0], perceptron)
draw.class_regions(panels[1], network)
draw.show("25_target", "Straight edges cannot part three rings. A hidden layer bends them round.")

# %% [markdown]
# Calling the network gives its sums, and softmax makes them probabilities. As we walk out from the
# centre, the probability passes from each class to the next.
#
# ## Try it
#
# 1. Compare `softmax(Vector([0, 2]))` with `sigmoid(2)`. Why are they related?
# 2. Multiply `z` by 10, and then by 0.1. What happens to the probabilities?
# 3. An untrained network gives each of ten classes the same probability. What is its loss?
#
# ## Exercises
#
# Write `softmax` and `softmax_cross_entropy` yourself. `perceptron start DIR` sets up the files.


# %% Answers
def answer_1() -> None:
    """The second probability is `e^2 / (1 + e^2)`, and that is the sigmoid of 2. The sigmoid is
    softmax for two classes, with the sum of class 0 held at zero.
    """
    print(f"softmax: {softmax(Vector([0, 2])):.4f}, sigmoid: {sigmoid(2):.4f}")


def answer_2() -> None:
    """Large sums give nearly everything to the winner, which is chapter 24's rule. Small sums
    share it out almost evenly. That is the reason for the name: a soft way to take the maximum.
    """
    for factor in [10, 0.1]:
        print(f"softmax of {factor * z:g} is {softmax(factor * z):.3f}")


def answer_3() -> None:
    """The right class gets 1/10, so the loss is `-ln(1/10) = ln(10)`. It is worth knowing: if
    training on ten classes stays near that number, the network is only guessing.
    """
    print(f"loss: {softmax_cross_entropy(Vector([0] * 10), label=7):.3f}")
