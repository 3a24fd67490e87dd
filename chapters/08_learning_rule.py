# %% [markdown]
# # 08. How the weights are learned
#
# *Part I. Mirrors the section on how the weights are learned in the first article
# ([errata](errata.md#the-first-article)).*
#
# Show the perceptron one example. If its prediction is right, leave it alone. If not, there are
# just two ways to be wrong:
#
# - It said 0 and the label is 1. The sum was too low, so `w` should agree more with `x`.
#   *Add* `x` to `w`.
# - It said 1 and the label is 0. The sum was too high. *Subtract* `x` from `w`.
#
# One formula covers all the cases. The **error**, `label - prediction`, is 1, -1 or 0, which
# means add, subtract or do nothing. A positive number that we choose, the **learning rate**,
# sets the size of the move.
#
# $$\text{new } w = w + \text{rate} \times \text{error} \times x$$
#
# The bias is the weight of an input that is always 1 (chapter 06), so it follows the same rule
# with 1 in place of `x`:
#
# $$\text{new } b = b + \text{rate} \times \text{error}$$
#
# Work the error out once, before anything moves. One such move is an **update**. In the library,
# `updated` leaves the old perceptron as it was and returns a new one.
#
# Source: `Perceptron.updated`
#
# For this picture we hold the bias at zero, so that you can watch `w` alone.

# %%
from math import degrees

from perceptron_from_scratch import Perceptron, Vector
from perceptron_from_scratch import drawing as draw

x = Vector([-1, 2])
cases = [(Perceptron(Vector([3, 0.5])), 1), (Perceptron(Vector([1.5, 2])), 0)]

angles = []
for old, label in cases:
    new = old.updated(x, label, use_bias=False)
    print(f"label {label}, prediction {old.predict(x)}: w {old.weights:g} -> {new.weights:g}")
    if old.weights.norm() > 0 and new.weights.norm() > 0:  # (0, 0) has no direction
        before, after = (degrees(p.weights.angle_to(x)) for p in (old, new))
        angles.append((before, after))
        print(f"  angle to x: {before:.0f} -> {after:.0f} degrees; new prediction {new.predict(x)}")

panels = draw.figure("One update turns w", columns=2)


def draw_update(number: int) -> None:
    panel, (old, label) = panels[number], cases[number]
    new = old.updated(x, label, use_bias=False)
    title = "Label 1: add x, to turn towards it" if label else "Label 0: subtract x, to turn away"
    draw.frame(panel, ((-3, 4.5), (-2, 4)), title)
    draw.half_planes(panel, new)
    draw.boundary(panel, old, "old boundary", draw.GREY, dashed=True)
    draw.boundary(panel, new, "new boundary")
    draw.points(panel, [(x, label)])
    draw.arrow(panel, x, "x", draw.GREEN)
    draw.arrow(panel, old.weights, "old w", draw.GREY)
    draw.arrow(panel, new.weights - old.weights, "+x" if label else "-x", draw.GREEN, old.weights)
    draw.arrow(panel, new.weights, "new w")


draw_update(0)
draw_update(1)
draw.show("08_one_update", "Adding x swings w towards the example; subtracting x swings it away.")

# %% [markdown]
# ## Why it helps
#
# After adding `x` to `w`, the dot product with that same example is:
#
# $$(w + x) \cdot x = w \cdot x + |x|^2$$
#
# It has gone up by `|x|` squared, and the bias goes up by 1 besides. So the sum always moves
# the right way. It may not move far enough at the first try, and the update may spoil some
# other example. That is why we shall have to go round the examples many times.

# %%
perceptron = Perceptron(Vector([8, -2]))
sums = [perceptron.weighted_sum(x)]
while perceptron.predict(x) != 1:
    perceptron = perceptron.updated(x, label=1)
    sums.append(perceptron.weighted_sum(x))
print("|x| squared + 1 =", x.dot(x) + 1)
print("z, update by update:", sums)

# %% [markdown]
# ## Try it
#
# 1. Start from `w = (0, 0)` and `b = 0`, with `x = (2, 3)` and label 1. Do one update on paper,
#    then check it.
# 2. Pass `learning_rate=0.25` to `updated` in the last loop. How many updates does it take now?
#
# ## Exercises
#
# Write `Perceptron.updated` yourself. `perceptron start DIR` sets up the files.


# %% Answers
def answer_1() -> None:
    """`z` is 0, and a tie gives a prediction of 0. So the error is 1 - 0 = 1. At a rate of 1 we
    add `x` to `w`, and 1 to `b`.
    """
    after = Perceptron(Vector([0, 0]), bias=0).updated(Vector([2, 3]), label=1)
    print(f"w = {after.weights:g}, b = {after.bias:g}")


def answer_2() -> None:
    """Each update raises `z` only a quarter as far, by 1.5, so it takes 8 updates to get from
    -12 to 0. Zero does not fire, so one more is needed.
    """
    slow, count = Perceptron(Vector([8, -2])), 0
    while slow.predict(x) != 1:
        slow, count = slow.updated(x, label=1, learning_rate=0.25), count + 1
    print(count, "updates")
