# %% [markdown]
# # 11. The sigmoid perceptron
#
# *Part II. Mirrors the opening and the data in the second article
# ([errata](errata.md#the-second-article)).*
#
# The step gives the same answer to a point that is barely over the boundary as to one that is
# far beyond it. The **sigmoid** is a smooth step that keeps the difference:
#
# $$\text{sigmoid}(z) = \frac{1}{1 + e^{-z}}$$
#
# Here `e` is about 2.718, and Python writes its powers as `exp`. When `z` is large, `exp(-z)`
# is nearly 0 and the output is nearly 1. When `z` is very negative, `exp(-z)` is huge and the
# output is nearly 0. At `z = 0` it is exactly one half. We call the output `p`, and you can
# read it as confidence in class 1, which is also called a probability.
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

# %% [markdown]
# A perceptron with any activation is called a **unit**. A sigmoid unit computes:
#
# $$p = \text{sigmoid}(w \cdot x + b)$$
#
# Here is one with a single input. With `w = 1` and `b = 0` its graph is the sigmoid's own. Most of
# the climb, from 0.12 to 0.88, happens while `z` goes from -2 to 2: that is the tinted strip. Raise
# `w`, and the strip narrows, until the curve is all but a step. The bias slides it sideways.

# %%
[panel] = draw.figure("The sigmoid is a smooth step")


def draw_unit(w: float, b: float) -> None:
    title = f"w = {w:g}, b = {b:g}"
    draw.frame(panel, ((-7, 7), (-0.1, 1.1)), title, ("x, the input", "output"), equal=False)
    draw.origin_lines(panel)
    draw.strip(panel, Perceptron(Vector([w, 0]), b))
    draw.step_graph(panel, "step(x)", draw.GREY)
    draw.graph(panel, lambda x: sigmoid(w * x + b), "sigmoid(w x + b)", draw.GREEN)


draw.sliders(
    "11_sigmoid",
    "An S-shaped curve rises from 0 to 1, passing one half where the step jumps.",
    draw_unit,
    [draw.Slider("w", -10, 10, 1), draw.Slider("b", -5, 5, 0)],
)

# %% [markdown]
# To get a class from a sigmoid unit, choose a **threshold**, usually 0.5, and predict 1 when `p` is
# above it. But `p` is above 0.5 just when `z` is above 0. So one sigmoid unit has the same straight
# boundary as before. The gain will come when we connect several.
#
# ## Twenty points
#
# All of Part II uses the same 20 points. A point is in class 1 when both of its features are
# positive, so the true border between the classes has a corner in it. A line can come close, but
# it always leaves a point on the wrong side.

# %%
examples = twenty_points()
ones = sum(label for _, label in examples)
print(f"{len(examples) - ones} points of class 0, and {ones} of class 1")
verdict = separate(examples)
print("separable:", verdict.separable)

unit = Perceptron(Vector([2, 1]), bias=0)
print(f"w = {unit.weights:g} and b = {unit.bias} score {accuracy(unit, examples):.0%}")
wrong = [x for x, label in examples if unit.predict(x) != label]
for x in wrong:
    print(f"wrong: x = {x:.2f}, with p = {sigmoid(unit.weighted_sum(x)):.2f}")

[panel] = draw.figure("The twenty points", size=(6.4, 4.6))
draw.frame(panel, ((-2.5, 2.5), (-1.5, 1.5)))
draw.origin_lines(panel)
draw.half_planes(panel, unit)
draw.points(panel, examples)
draw.boundary(panel, unit, "p = 0.5")
draw.ring(panel, wrong, "wrong")
draw.show(
    "11_points",
    "Seven points of class 1 fill the upper right quarter. A line that cuts them off takes one "
    "point of class 0 with them.",
)

# %% [markdown]
# ## Try it
#
# 1. Print `sigmoid(z) + sigmoid(-z)` for a few values of `z`. What do you find?
# 2. Change `unit` until the circled point is right. How many can you get right then?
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
    """18 at most. Leave out each point in turn, and `separate` finds that only without the circled
    one can a line part the rest. So to win that point, a line must lose two others.
    """
    for i, (point, _) in enumerate(examples):
        if separate(examples[:i] + examples[i + 1 :]).separable:
            print(f"separable without {point:.2f}")
    other = Perceptron(Vector([1, 1.2]), bias=-1.4)
    print(f"w = {other.weights:g} and b = {other.bias} score {accuracy(other, examples):.0%}")
