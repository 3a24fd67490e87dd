# %% [markdown]
# # 11. The sigmoid perceptron
#
# *Part II. Mirrors the opening and the data in "Seeing Like A Perceptron".*
#
# The step gives the same answer to a point that is barely over the boundary as to one that is
# far beyond it. The **sigmoid** is a smooth step that keeps the difference:
#
# $$\text{sigmoid}(z) = \frac{1}{1 + e^{-z}}$$
#
# Here `e` is about 2.718, and Python writes its powers as `exp`. When `z` is large, `exp(-z)`
# is nearly 0 and the output is nearly 1. When `z` is very negative, `exp(-z)` is huge and the
# output is nearly 0. At `z = 0` it is exactly one half. We call the output `p`, and you can
# read it as confidence in class 1.
#
# One trap: `exp(1000)` is too big for Python, which stops with an OverflowError. For negative
# `z`, multiply the top and bottom of the fraction by `exp(z)`. That gives
# `exp(z) / (1 + exp(z))`, the same value with only small powers.
#
# Source: `sigmoid`

# %%
from perceptron_from_scratch import Perceptron, Vector, accuracy, separate, sigmoid, twenty_points
from perceptron_from_scratch import drawing as draw

for z in [-1000, -5, -1, 0, 1, 5, 1000]:
    print(f"sigmoid({z}) = {sigmoid(z):.4f}")

[panel] = draw.figure("The sigmoid is a smooth step")
draw.frame(panel, ((-7, 7), (-0.1, 1.1)), axes=("z, the weighted sum", "output"), equal=False)
draw.origin_lines(panel)
draw.step_graph(panel, "step", draw.GREY)
draw.graph(panel, sigmoid, "sigmoid", draw.GREEN)
draw.show(
    "11_sigmoid", "An S-shaped curve rises from 0 to 1, passing one half where the step jumps."
)

# %% [markdown]
# A perceptron with any activation is called a **unit**. A sigmoid unit computes:
#
# $$p = \text{sigmoid}(w \cdot x + b)$$
#
# To get a class from it, choose a **threshold**, usually 0.5, and predict 1 when `p` is above
# it. But `p` is above 0.5 just when `z` is above 0. So one sigmoid unit has the same straight
# boundary as before. The gain will come when we connect several.
#
# ## Twenty points
#
# All of Part II uses the article's own 20 points. A point is in class 1 when both of its
# features are positive, so the true border between the classes has a corner in it.

# %%
examples = twenty_points()
ones = sum(label for _, label in examples)
print(f"{len(examples) - ones} points of class 0, and {ones} of class 1")
verdict = separate(examples)
print("separable:", verdict.separable)

unit = Perceptron(Vector([1, 1]), bias=-0.3)
print(
    f"a fair try, w = {unit.weights:g} and b = {unit.bias}, scores {accuracy(unit, examples):.0%}"
)
for x, label in examples[2:6]:
    print(f"x = {x:5.2f}   label {label}   p = {sigmoid(unit.weighted_sum(x)):.2f}")

[panel] = draw.figure("The twenty points")
draw.frame(panel, ((-2.5, 2.5), (-1.5, 1.5)))
draw.origin_lines(panel)
draw.points(panel, examples)
draw.boundary(panel, unit, "one unit's try: p = 0.5")
draw.show(
    "11_points", "Seven points of class 1 fill the upper right quarter; a line cannot cut them off."
)

# %% [markdown]
# ## Try it
#
# 1. Print `sigmoid(z) + sigmoid(-z)` for a few values of `z`. What do you find?
# 2. What is the best accuracy that you can get by changing `unit`?
#
# ## Exercises
#
# Write `sigmoid` yourself. `perceptron start DIR` sets up the files.


# %% Answers
def answer_1() -> None:
    """It is always 1. The curve looks the same turned upside down about its middle. So
    `sigmoid(-z)` is `1 - p`, the confidence in class 0.
    """
    totals = [sigmoid(z) + sigmoid(-z) for z in [0, 0.5, 2, 10]]
    print([round(total, 10) for total in totals])


def answer_2() -> None:
    """19 of the 20, or 95%. All twenty is impossible, as they are not separable. But give up on
    the right one, and a line parts the rest.
    """
    for i, (point, _) in enumerate(examples):
        line = separate(examples[:i] + examples[i + 1 :]).perceptron
        if line:
            print(f"give up on {point:.2f}, and a line scores {accuracy(line, examples):.0%}")
