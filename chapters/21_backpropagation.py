# %% [markdown]
# # 21. Backpropagation
#
# *Part III. This chapter goes beyond the articles.*
#
# The perceptron rule cannot train a hidden unit, because no label says what that unit should
# have answered. We need a different question: if this weight were a little larger, would the
# network do better or worse? With the step activation, a small change nearly always does
# nothing. With sigmoids it always does something, and we can work out what.
#
# This is the longest chapter, and it comes in two halves, to be read on different days. In the
# first, one unit learns. In the [second](21_backpropagation.md#second-half-a-network-learns), a
# whole network does. Each step has one new idea, and you need no calculus. Keep a pencil and a
# calculator by you.
#
# ## First half: one unit learns
#
# ### Step 1: a slope
#
# Start with a toy. It has one weight, `w`, whose best value happens to be 3. One number, the
# **loss**, says how badly it is doing, and lower is better:
#
# $$\text{loss} = (w - 3)^2$$
#
# At `w = 1` the loss is 4. **Nudge** `w` up by 0.01, and the loss becomes 3.9601. It has moved
# by -0.0399, which is about -4 times as far as `w` did. That multiple is the **slope** of the
# loss with respect to `w`:
#
# $$\text{slope} = \frac{\text{change in the loss}}{\text{change in } w}$$
#
# The smaller the nudge, the closer this gets to exactly -4. Calculus calls that exact slope the
# **derivative**, and has rules for finding it. Here the rule gives `2 (w - 3)`. But nudging
# always works, so you can check any such rule for yourself.

# %%
from collections.abc import Callable
from functools import cache
from math import log

from perceptron_from_scratch import (
    Layer,
    Matrix,
    Network,
    Perceptron,
    Vector,
    accuracy,
    cross_entropy,
    decision_curve,
    descend,
    forward,
    gradients,
    logic_gate,
    loss,
    random_network,
    sigmoid,
    sigmoid_slope,
    train_network,
    training_epochs,
    twenty_points,
    unit_gradient,
)
from perceptron_from_scratch import drawing as draw


def slope(function: Callable[[float], float], at: float) -> float:
    nudge = 0.000001
    return (function(at + nudge) - function(at)) / nudge


def toy_loss(w: float) -> float:
    return (w - 3) ** 2


for w in [1.0, 3.0, 4.0]:
    print(f"at w = {w:g}: slope by nudging {slope(toy_loss, w):.3f}, by the rule {2 * (w - 3):g}")

# %% [markdown]
# ### Step 2: descent on one weight
#
# A negative slope says that raising `w` lowers the loss. A positive slope says that raising it
# makes things worse. Either way, we should move against the slope. As in chapter 08, a learning
# rate sets the size of the move:
#
# $$\text{new } w = w - \text{rate} \times \text{slope}$$
#
# From `w = 1` at a rate of 0.25, the new `w` is 1 - 0.25 * (-4), which is 2. Then find the slope
# there, and move again. This is **gradient descent**. The moves shrink by themselves as the
# ground levels out. Slide the rate, and find where the moves begin to overshoot.


# %%
def toy_path(rate: float) -> list[float]:
    path = [1.0]
    for _ in range(4):
        path.append(path[-1] - rate * slope(toy_loss, path[-1]))
    return path


print("w, move by move:", [round(w, 3) for w in toy_path(rate=0.25)])

left, right = draw.figure("A slope says which way is down", columns=2)


def draw_moves(rate: float) -> None:
    for panel, title in [(left, "The slope at w = 1"), (right, f"Four moves at rate {rate:g}")]:
        draw.frame(panel, ((-0.5, 6.5), (-0.5, 10)), title, ("w", "loss"), equal=False)
        draw.graph(panel, toy_loss, "the loss")
    draw.graph(left, lambda w: 4 - 4 * (w - 1), "a straight line of slope -4", draw.PURPLE)
    corner = [Vector([1, 4]), Vector([2, 4]), Vector([2, 0])]
    draw.curve(left, [corner], colour=draw.GREY, dashed=True)
    draw.note(left, Vector([1.7, 4.35]), "1 across")
    draw.note(left, Vector([2.6, 2.5]), "4 down")
    draw.dots(left, [Vector([1, 4])])
    places = [Vector([w, toy_loss(w)]) for w in toy_path(rate)]
    draw.dots(right, places, "where w is")
    for here, there in zip(places, places[1:]):
        draw.arrow(right, there - here, colour=draw.GREEN, start=here)


draw.sliders(
    "21_descent",
    "A valley-shaped loss. Shorter and shorter moves lead down to its floor.",
    draw_moves,
    [draw.Slider("rate", 0.05, 1.05, 0.25, step=0.05)],
)

# %% [markdown]
# ### Step 3: a loss for a sigmoid unit
#
# Accuracy is no use as a loss, since a nudge seldom changes it. Look instead at the confidence
# that the unit gave to the right answer. That is its output `p` if the label is 1, and `1 - p` if
# the label is 0. A confidence of 1 should cost nothing, and one near 0 should cost a great deal.
#
# The natural logarithm, ln, does this for us. It undoes `exp`: ln(x) is the power to which `e`
# must be raised to give `x`. Since `e^0` is 1, ln(1) is 0. Since `e^-1` is 0.368, ln(0.368) is -1.
# A number nearer to 0 needs a more negative power, and no power gives 0 itself. Calculators have
# an ln key, and Python calls it `log`.

# %%
for confidence in [1, 0.9, 0.5, 0.25, 0.01]:
    print(f"ln({confidence}) = {log(confidence):.3f}")

# %% [markdown]
# Change the sign, and we have our loss, the **cross-entropy**. Each halving of the confidence adds
# the same 0.693 to it, so a unit that is sure and wrong pays dearly.
#
# $$\text{loss} = -\ln(p) \text{ for label 1, and } {-\ln(1 - p)} \text{ for label 0}$$
#
# The library's `cross_entropy` takes the weighted sum `z`, and not `p`. It is this same formula,
# rearranged to be safe for huge sums. You need not follow that algebra, which waits under
# question 3.
#
# Source: `cross_entropy`
#
# We borrow one rule from calculus, and check it by nudging. The slope of this loss with respect to
# `z` is simply `p - label`. The further the output is from the label, the steeper the loss.

# %%
p = sigmoid(0.8)
nudged_loss = slope(lambda z: cross_entropy(z, label=1), 0.8)
print(f"at z = 0.8 with label 1, p = {p:.4f}, and the loss is {cross_entropy(0.8, label=1):.4f}")
print(f"its slope: by nudging {nudged_loss:.4f}, and p - label = {p - 1:.4f}")

[panel] = draw.figure("The cross-entropy, and its slope", size=(6.4, 4.6))


def draw_loss(z: float) -> None:
    height, steepness = cross_entropy(z, label=1), sigmoid(z) - 1
    title = f"At z = {z:g}, p is {sigmoid(z):.2f}. With label 1, the slope is {steepness:.2f}"
    draw.frame(panel, ((-5, 5), (-0.5, 5.5)), title, ("z", "loss"))
    draw.graph(panel, lambda z: cross_entropy(z, label=1), "loss if the label is 1", draw.ORANGE)
    draw.graph(panel, lambda z: cross_entropy(z, label=0), "loss if it is 0", draw.GREY)
    ends = [Vector([z + across, height + steepness * across]) for across in (-1.5, 1.5)]
    draw.curve(panel, [ends], "the slope at z", dashed=True)
    draw.dots(panel, [Vector([z, height])])


draw.sliders(
    "21_loss",
    "The loss is nearly flat where z has the right sign, and climbs as z goes the wrong way.",
    draw_loss,
    [draw.Slider("z", -5, 5, 0.8)],
)

# %% [markdown]
# ### Step 4: the chain rule
#
# We know the slope with respect to `z`, but what we can change is a weight. The weight moves
# `z`, and `z` moves the loss. If one gear turns 2 times as fast as the handle, and the next
# turns 3 times as fast as that gear, it turns 6 times as fast as the handle. Along a chain of
# causes, slopes multiply. This is the **chain rule**.
#
# Take one unit, with `z = w x + b`. Let `x` be 2, `w` be 0.4 and `b` be 0, so that `z` is 0.8,
# as above. The label is 1.
#
# - A nudge to `w` moves `z` by `x` times as much: 2.
# - A nudge to `z` moves the loss by `p - label` times as much: -0.310.
#
# So the slope for `w` is 2 * (-0.310), which is -0.620. A nudge to `b` moves `z` by just the
# same amount, so the slope for `b` is -0.310.
#
# The slope of the loss with respect to a unit's own `z` is worth a name. We call it the
# **unit's error**. Then for any unit at all:
#
# $$\text{a weight's slope} = \text{its unit's error} \times \text{its input}$$
#
# That is chapter 08's rule over again. There the error was `label - prediction`, and we added
# the update. Here it is the other way round, and we subtract.
#
# The slopes for all of the weights and biases, taken together, are the **gradient**.
# `unit_gradient` finds it for one unit and one example. It hands back a `Gradient`, which keeps
# the slopes in a `.weights` and a `.bias` of the same shapes as the layer's own.
#
# Source: `Gradient`, `unit_gradient`

# %%
one_unit = slope(lambda w: cross_entropy(w * 2 + 0, label=1), 0.4)
found = unit_gradient(Layer(Matrix([[0.4]]), Vector([0])), Vector([2]), label=1)
print(f"slope for w by nudging: {one_unit:.3f}")
print(f"unit_gradient: weights {found.weights[0]:.3f}, bias {found.bias:.3f}")

# %% [markdown]
# ### Step 5: downhill on two weights
#
# Give a unit two weights, and ten points to learn. We hold its bias at 0, so that all that it can
# change fits on a page. Its loss is now the mean of the ten points' losses, and so its gradient
# is the mean of their gradients.
#
# Each pair of weights is a place on a map, and the loss is the height of the ground there. The
# gradient is two slopes, one for each weight, so it is an arrow on that map. It points straight
# uphill, at a right angle to the contours. Descent is a walk the opposite way:
#
# $$\text{new } w = w - \text{rate} \times \text{gradient}$$

# %%
ones = [(-3, 2.5), (-1, 1.5), (1, 1), (3, -0.5), (-1, -0.8)]
zeros = [(3, -2.5), (0.5, -1.5), (-2.5, -0.5), (-3, 0.5), (2, -2)]
ten = [(Vector(x), 1) for x in ones] + [(Vector(x), 0) for x in zeros]


@cache  # it remembers its answers, so that the map is quick to redraw
def height(w: Vector) -> float:
    return sum(cross_entropy(w.dot(x), label) for x, label in ten) / len(ten)


def uphill(w: Vector) -> Vector:
    unit = Layer(Matrix([w]), bias=Vector([0]))
    total = Vector([0, 0])
    for x, label in ten:
        total = total + unit_gradient(unit, x, label).weights[0]
    return total / len(ten)


def walk(rate: float, moves: int) -> list[Vector]:
    path = [Vector([1.5, -0.5])]
    for _ in range(moves):
        path.append(path[-1] - rate * uphill(path[-1]))
    return path


for move, weights in enumerate(walk(rate=0.5, moves=3)):
    print(f"{move}: w = {weights:.2f}, loss {height(weights):.2f}, gradient {uphill(weights):.2f}")

left, right = draw.figure("One unit learns, by walking downhill", columns=2)


def draw_walk(rate: float, moves: int) -> None:
    path = walk(rate, moves)
    unit = Perceptron(path[-1])
    title = f"{moves} moves at rate {rate:g}: loss {height(path[-1]):.2f}"
    draw.frame(left, ((-2.1, 3.4), (-1.9, 3.6)), title, ("w0", "w1"))
    draw.height_map(left, height, [0.4, 0.5, 0.7, 1, 1.5, 2.5], "loss")
    draw.curve(left, [path], "the walk", draw.GREEN)
    draw.dots(left, path)
    draw.arrow(left, uphill(path[0]), "gradient", start=path[0])
    draw.arrow(left, uphill(path[-1]), start=path[-1])
    draw.tags(left, {"start": path[0], "now": path[-1]} if moves else {"start": path[0]})
    draw.frame(right, ((-4, 4), (-4, 4)), "The unit now, with its mistakes ringed")
    draw.half_planes(right, unit)
    draw.boundary(right, unit, "p = 0.5", draw.PURPLE)
    draw.points(right, ten)
    draw.ring(right, [x for x, label in ten if unit.predict(x) != label])


draw.sliders(
    "21_downhill",
    "A contour map of the loss. The gradient points uphill, and a walk the other way bends into "
    "a valley. Beside it, the unit's line now parts nearly all of ten points.",
    draw_walk,
    [draw.Slider("rate", 0.1, 3.5, 0.5, step=0.1), draw.Slider("moves", 0, 30, 10, step=1)],
)

# %% [markdown]
# Slide the moves back to 0, and then forwards one at a time. Each move of the walk turns the
# unit's line. The walk drops quickly into a long valley, and then creeps along its floor, where
# the gradient is short. Now raise the rate. At 1 it gets along the valley sooner. At 2 it
# zigzags, and at 3.5 it bounces from side to side, and does not settle.
#
# No line gets all ten of these points right, so the perceptron rule would never settle on them.
# With a modest rate, descent does, at the bottom of the valley. And it never used the fact that
# this was a lone unit. It needs only a loss, and a slope for every weight.
#
# **This is the place to stop for today.** Questions 1 to 3 belong to this half, and so do the
# exercises `cross_entropy` and `unit_gradient`.
#
# ## Second half: a network learns
#
# Here is all that you need from the first half.
#
# - A unit's error is the slope of the loss with respect to its `z`. For the output unit, it is
#   `p - label`.
# - A weight's slope is its unit's error times its input. A bias's slope is just the error.
# - Along a chain of causes, slopes multiply.
# - To learn, take the rate times its slope off every weight, again and again.
#
# And here is one more rule from calculus. The slope of the sigmoid itself is `h (1 - h)`, where
# `h` is its *output*, and not its `z`. It is steepest, at 0.25, where `h` is 0.5, and nearly flat
# where the unit is saturated. Only hidden units need this rule: `p - label` goes all the way from
# `z` to the loss, so it has the output unit's sigmoid in it already.
#
# Source: `sigmoid_slope`

# %%
for z in [0, 0.8, 5]:
    h = sigmoid(z)
    print(f"at z = {z}: by nudging {slope(sigmoid, z):.4f}, and h (1 - h) = {sigmoid_slope(h):.4f}")

# %% [markdown]
# ### Step 6: one backward pass, by hand
#
# All that we lack is the error of a hidden unit. Take the smallest network there is, 1-1-1. Its
# input is `x = 1`, and the label is 1. The hidden unit has the weight `w_in = 0.5`, and the
# output unit has `w_out = -1`. Both biases are 0. First do a forward pass, as in chapter 12, and
# keep the working.
#
# | Forwards | Working | Value |
# |---|---|---|
# | the hidden unit's z | 0.5 * 1 + 0 | 0.500 |
# | its output, h | sigmoid(0.500) | 0.622 |
# | the output unit's z | (-1) * 0.622 + 0 | -0.622 |
# | its output, p | sigmoid(-0.622) | 0.349 |
# | the loss | -ln(0.349) | 1.052 |
#
# Now nudge the hidden unit's `z`, and follow the nudge along. There are three links in the
# chain.
#
# 1. It moves `h` by `h (1 - h)` times as much. That is the sigmoid's slope.
# 2. `h` moves the output unit's `z` by `w_out` times as much.
# 3. That moves the loss by the output unit's error times as much.
#
# Multiply the three:
#
# $$\text{hidden error} = \text{output error} \times \text{the weight between} \times h (1 - h)$$
#
# The hidden error is made from the output error, so we start at the output and work backwards.
# This is a **backward pass**. (The tables show three decimals, so your last digit may differ.)
#
# | Backwards | Working | Value |
# |---|---|---|
# | the output error | 0.349 - 1 | -0.651 |
# | the slope for w_out | (-0.651) * 0.622 | -0.405 |
# | the slope for the output bias | (-0.651) * 1 | -0.651 |
# | the sigmoid's slope at h | 0.622 * (1 - 0.622) | 0.235 |
# | the hidden error | (-0.651) * (-1) * 0.235 | 0.153 |
# | the slope for w_in | 0.153 * 1 | 0.153 |
# | the slope for the hidden bias | 0.153 * 1 | 0.153 |
#
# Do the signs make sense? `p` is too low. A larger `w_in` would raise `h`, and through the
# negative `w_out` that would lower `p` still more. So the slope for `w_in` is positive, and
# descent will reduce it. The code does the same sums, and then checks each slope by nudging.


# %%
def tiny_loss(w_in: float = 0.5, b_in: float = 0, w_out: float = -1, b_out: float = 0) -> float:
    """The loss at x = 1, with label 1."""
    return cross_entropy(w_out * sigmoid(w_in * 1 + b_in) + b_out, label=1)


x, label, w_in, w_out = 1, 1, 0.5, -1
h = sigmoid(w_in * x)
p = sigmoid(w_out * h)
output_error = p - label
hidden_error = output_error * w_out * h * (1 - h)

by_hand = {
    "w_out": output_error * h,
    "b_out": output_error,
    "w_in": hidden_error * x,
    "b_in": hidden_error,
}
by_nudging = {
    "w_out": slope(lambda value: tiny_loss(w_out=value), w_out),
    "b_out": slope(lambda value: tiny_loss(b_out=value), 0),
    "w_in": slope(lambda value: tiny_loss(w_in=value), w_in),
    "b_in": slope(lambda value: tiny_loss(b_in=value), 0),
}
for name in by_hand:
    print(f"slope for {name:5}: by hand {by_hand[name]:7.4f}, by nudging {by_nudging[name]:7.4f}")

# %% [markdown]
# Only when all the slopes are known do we move any weight. Each becomes itself minus the rate
# times its slope. At a rate of 1:
#
# | Moving | Working | Value |
# |---|---|---|
# | w_in | 0.5 - 1 * 0.153 | 0.347 |
# | the hidden bias | 0 - 1 * 0.153 | -0.153 |
# | w_out | (-1) - 1 * (-0.405) | -0.595 |
# | the output bias | 0 - 1 * (-0.651) | 0.651 |

# %%
moved = tiny_loss(
    w_in - by_hand["w_in"], 0 - by_hand["b_in"], w_out - by_hand["w_out"], 0 - by_hand["b_out"]
)
print(f"loss before: {tiny_loss():.3f}   after one move: {moved:.3f}")

# %% [markdown]
# Why not just nudge? Nudging takes a fresh forward pass for every weight, and a network may have
# millions. One backward pass finds all the slopes together.
#
# ### Step 7: the error flows back
#
# More units bring only one new thing. If a unit feeds several others, a nudge to it reaches the
# loss by several routes, and the effects add up. Say that its output is 0.5, and it feeds two
# units whose errors are 0.2 and -0.1, along the weights 3 and 4. What comes back is 0.2 * 3 +
# (-0.1) * 4, which is 0.2. Times its own slope of 0.25, that gives an error of 0.05.
#
# So here is **backpropagation**, whole, for any number of sigmoid layers.
#
# 1. Do a forward pass, and write down every unit's output.
# 2. The output unit's error is `p - label`.
# 3. Go back one layer at a time. For each unit, take the error of each unit that it feeds, times
#    the weight between them. Add these up, and multiply by its own `h (1 - h)`.
# 4. A weight's slope is its unit's error times the input on that weight. A bias's slope is just
#    the error.
#
# The error flows backwards along the very wires that the signal came forwards on. Here it is in
# a 2-2-1 network with no biases, for the input (2, 3) and a label of 1. Work out each number in
# the backwards picture from those in the forwards one.

# %%
hidden = Layer(Matrix([[2, -1], [-2, 1.5]]), bias=Vector([0, 0]))
output = Layer(Matrix([[2, -3]]), bias=Vector([0]))
small = Network([hidden, output])
features, wanted = Vector([2, 3]), 1

hs, ps = small.trace(features)
last_error = ps[0] - wanted
errors = Vector([last_error * weight * h * (1 - h) for weight, h in zip(output.weights[0], hs)])
print(f"output unit:   error {last_error:6.3f}, slopes for its weights {last_error * hs:.3f}")
for unit, error in enumerate(errors):
    print(f"hidden unit {unit}: error {error:6.3f}, slopes for its weights {error * features:.3f}")

left, right = draw.figure("Signals go forwards, and errors come back", columns=2)
draw.flow_diagram(left, small, [features, hs, ps], "Forwards: each unit's output")
draw.flow_diagram(right, small, [errors, [last_error]], "Backwards: each unit's error", back=True)
draw.note(left, Vector([6, -0.9]), f"the label is {wanted}")
draw.note(right, Vector([6, -0.9]), "p - label")
for place, slope_there in zip([2.1, -2.1], hs.map(sigmoid_slope)):
    draw.note(right, Vector([3, place]), f"times h (1 - h), which is {slope_there:.3f}")
draw.show(
    "21_error_flows_back",
    "The same network twice. Outputs pass from left to right, and errors from right to left.",
)

# %% [markdown]
# ### Step 8: many examples at once
#
# A move that suits one example may not suit the next. So, as in step 5, we take a **batch** of
# examples, and descend on their mean loss. Its slopes are the means of each example's slopes. You
# could find them with a loop round step 7.
#
# Matrices do that loop for us. Stand each of the `n` examples in a column. For one layer, call
# the matrix of its inputs `A`, and the matrix of its units' errors `E`. To get means, we divide
# the output errors by `n` at the very start. Here are the shapes for a layer of 3 units with 2
# inputs, and a batch of 4.
#
# | Matrix | A row for each | A column for each | Shape |
# |---|---|---|---|
# | `W`, the weights | unit | input | 3 x 2 |
# | `A`, the inputs | input | example | 2 x 4 |
# | `E`, the errors | unit | example | 3 x 4 |
# | `E @ A.transpose()`, the weights' slopes | unit | input | 3 x 2 |
# | `W.transpose() @ E`, what goes back | input | example | 2 x 4 |
#
# - One entry of `E @ A.transpose()` dots a unit's errors with an input's values. That is error
#   times input, added up over the examples: rule 4. It has the shape of `W`, as it must. The
#   biases' slopes are the totals of `E`'s rows, `E.row_sums()`.
# - One entry of `W.transpose() @ E` dots the weights that leave an input with the errors of the
#   units that they reach. That is the sum in rule 3. It has the shape of `A`. Multiply each
#   entry by the sigmoid's slope at the matching entry of `A`, and you have the `E` of the layer
#   before. For two matrices `P` and `Q`, that kind of product is `P.entrywise_product(Q)`.
#
# With numbers: one unit sees the inputs (2, 3) and then (1, 0), and its errors are 0.4 and -0.2.
# Divided by `n = 2`, they make the one row of `E`, (0.2, -0.1). The rows of `A` are (2, 1) and
# (3, 0). So the first weight's slope is 0.2 * 2 + (-0.1) * 1, which is 0.3, the second's is 0.6,
# and the bias's is 0.1.
#
# In the library, `forward` runs a batch, and hands back its working as a `ForwardPass`. In that,
# `activations[k]` is layer `k`'s `A`, and `activations[-1]` holds the outputs. `targets` holds the
# labels, as a Matrix of the same shape as the outputs. (`add_to_columns` adds the biases to every
# example's column.)
#
# Source: `through_layers`, `forward`, `loss`
#
# `gradients` is the backward pass, and `descend` makes the move. When you write `descend`, give
# each new `Layer` the old one's `activation`, or it will be a sigmoid whatever it was before.
#
# Source: `gradients`, `descend`
#
# If you open the library's answers, skip two things that are there for later chapters. For
# `layer_slopes(...)`, read `inputs.map(sigmoid_slope)`, and for `replace(network, layers=layers)`,
# read `Network(layers)`.

# %%
first, second = (features, wanted), (Vector([-1, 0.5]), 0)
for name, batch in [("first", [first]), ("second", [second]), ("both", [first, second])]:
    slopes = gradients(small, forward(small, batch))
    print(f"{name:6}: slopes for the hidden weights {slopes[0].weights:6.3f}")

improved = descend(small, slopes, learning_rate=1)
before, after = loss(forward(small, batch)), loss(forward(improved, batch))
print(f"mean loss before: {before:.3f}   after one move: {after:.3f}")

# %% [markdown]
# The first line is step 7's answer, and the last of the three is the mean of the other two.
#
# ### A network finds its own warp
#
# Start from random weights, and repeat. An epoch still visits every example, but now it shuffles
# them and makes one move for each batch of up to 16, right or wrong. `training_epochs` is that
# loop, as a stream. Its heart is the three lines under `for batch in batches`, and you can skip
# the rest. (`suited_rate` chooses a learning rate, which for sigmoids is 2.)
#
# Source: `training_epochs`
#
# In Part II we chose the weights for the twenty points ourselves. Now a 2-2-1 network finds
# some. Watch the grid warp until the two classes come apart in hidden space. The output unit's
# line is pulled back, as in chapter 18, to give the curve in input space. We stop as soon as
# every point is right.

# %%
examples = twenty_points()
history = []
for learned, mean_loss in training_epochs(random_network([2, 2, 1], seed=1), examples):
    history.append((learned, mean_loss))
    if accuracy(learned, examples) == 1 or len(history) == 500:
        break
print(f"after {len(history)} epochs, accuracy {accuracy(learned, examples):.0%}")
print(f"the hidden weights: {learned.layers[0].weights:.1f}")

WINDOW = ((-2.5, 2.5), (-2.5, 2.5))
left, right = draw.figure("A network finds its own warp", columns=2)


def draw_epoch(epoch: int) -> None:
    network, mean_loss = history[epoch - 1]
    draw.frame(left, WINDOW, f"Input space, epoch {epoch}: loss {mean_loss:.2f}")
    draw.regions(left, network, outline=False, samples=50)
    draw.curve(left, decision_curve(network, WINDOW), "p = 0.5")
    draw.points(left, examples)
    draw.grid(left, WINDOW, lines=21)
    draw.hidden_space(right, network.layers[0], examples)
    draw.half_planes(right, draw.output_line(network))
    draw.boundary(right, draw.output_line(network))
    draw.grid(right, WINDOW, network.layers[0], lines=21, samples=60)


shown = [epoch for epoch in [1, 2, 3, 5, 8, 12, 17, 23, 30, 40, 55] if epoch < len(history)]
description = "The grid stretches and bends until a straight line parts the twenty points."
draw.animate("21_learning", description, draw_epoch, [*shown, len(history)])

# %% [markdown]
# These are not chapter 12's weights. Many warps will do, and the random start decides which one
# is found. More training would enlarge the weights, and press the points into the corners, as in
# chapter 15.
#
# ### Getting stuck
#
# Backpropagation can learn XOR too, which ended chapter 10. But gradient descent only feels the
# ground under its feet. With two hidden units, XOR needs both to find the right job. If they
# drift into saturation first, their slopes are nearly zero, hardly any error gets back through
# them, and they stay there. The loss levels off with some corners undecided. *Correct code often
# fails in this way.*
#
# With four units there are spares, and it is enough that some of them start well.
# `train_network` does the whole job, from a random start chosen by the seed. Its `hidden` lists
# the sizes of the hidden layers, so `(4,)` is one layer of four, and `(4, 3)` is two layers.

# %%
xor = logic_gate("XOR")
seeds = range(10)
fits = {
    units: [train_network(xor, hidden=(units,), epochs=500, seed=seed) for seed in seeds]
    for units in (2, 4)
}
solved = {units: sum(accuracy(fit.network, xor) == 1 for fit in fits[units]) for units in fits}
for units in fits:
    print(f"{units} hidden units: solved from {solved[units]} of {len(seeds)} starts")

ranked = sorted(fits[2], key=lambda fit: fit.losses[-1])
[panel] = draw.figure("Two hidden units: the best start and the worst")
draw.series(panel, {"solved": ranked[0].losses, "stuck": ranked[-1].losses}, ("epoch", "loss"))
draw.show("21_stuck", "One loss curve falls almost to zero. The other levels off well above it.")

# %% [markdown]
# Why start at random, and not from zero as the perceptron did? Two hidden units with the same
# weights, in and out, get the same error and make the same move. They stay twins for ever, and
# do the work of one.

# %%
twins = Network(
    [Layer(Matrix([[1, 2], [1, 2]]), Vector([0, 0])), Layer(Matrix([[1, 1]]), Vector([0]))]
)
for _ in range(200):
    twins = descend(twins, gradients(twins, forward(twins, xor)), learning_rate=2)
print(f"the twins' weights after 200 steps: {twins.layers[0].weights:.3f}")

# %% [markdown]
# ## Try it
#
# 1. In step 2, what happens at a rate of 0.5? At 1? At 1.5? Predict, and then print
#    `toy_path(0.5)` and the others.
# 2. A unit has the weights (1, -1) and a bias of 0. It sees (2, 2), whose label is 0. Find its
#    gradient by hand, and its new weights at a rate of 1. Check with `unit_gradient`.
# 3. For those who like algebra: at `z = -1000`, `p` rounds to 0, and ln(0) does not exist. How
#    does `cross_entropy(-1000, label=1)` still get an answer?
# 4. Do a backward pass by hand. A 1-1-1 network has `w_in = 1` and `b_in = -2`, and then
#    `w_out = 3` and `b_out = -0.5`. The input is 2, and the label is 0. Find all four slopes.
# 5. Find a seed for which two hidden units get stuck on XOR: `fits[2][seed].network` is what it
#    learned. Where do the four points end up in hidden space?
# 6. Train on `xor` with `learning_rate=0.1`, and then with `learning_rate=100`, and look at the
#    `.losses`. What goes wrong each time?
#
# ## Exercises
#
# Write `cross_entropy` and `unit_gradient` after the first half, and `sigmoid_slope`, `gradients`
# and `descend` after the second. `perceptron start DIR` sets up the files.


# %% Answers
def answer_1() -> None:
    """At 0.5 the first move happens to land on the floor. At 1 it jumps to the same height on
    the other side, and bounces for ever. At 1.5 every jump lands higher than the last.
    """
    for rate in [0.5, 1, 1.5]:
        print(f"rate {rate:3}: w goes {[round(w, 2) for w in toy_path(rate)]}")


def answer_2() -> None:
    """`z` is 0, so `p` is 0.5, and the error is 0.5 - 0. The weights' slopes are 0.5 times (2, 2),
    which is (1, 1), and the bias's is 0.5. So the new weights are (0, -2), and the new bias is
    -0.5. That lowers `z`, as a label of 0 asks.
    """
    unit = Layer(Matrix([[1, -1]]), Vector([0]))
    gradient = unit_gradient(unit, Vector([2, 2]), label=0)
    print(f"slopes {gradient.weights[0]:g} and {gradient.bias:g}")
    print(f"new weights {unit.weights[0] - gradient.weights[0]:g}")


def answer_3() -> None:
    """It never works out `p`. One fact is needed: the ln of a product is the sum of the lns, and so
    `-ln(1 / a)` is `ln(a)`. For label 1, the sigmoid's formula then turns the loss into
    `ln(1 + exp(-z))`. For label 0, it is that plus `z`.

    When `z` is negative, `exp(-z)` may be too large for a computer. But `1 + exp(-z)` is `exp(-z)`
    times `1 + exp(z)`, so its ln is `-z + ln(1 + exp(z))`, which is safe. One line covers both
    labels and both signs: `max(z, 0) - z * label + ln(1 + exp(-abs(z)))`.
    """
    print(f"at z = -2: {cross_entropy(-2, label=1):.4f}, and -ln(p) = {-log(sigmoid(-2)):.4f}")
    print(f"at z = -1000: {cross_entropy(-1000, label=1):g}")


def answer_4() -> None:
    """Forwards: the hidden `z` is 1 * 2 - 2 = 0, so `h` is 0.5. The output's `z` is 3 * 0.5 -
    0.5 = 1, so `p` is 0.731.

    Backwards: the output error is 0.731 - 0 = 0.731, and that is the slope for `b_out`. The
    slope for `w_out` is 0.731 * 0.5 = 0.366. The hidden error is 0.731 * 3 * 0.25 = 0.548, and
    that is the slope for `b_in`. The slope for `w_in` is 0.548 * 2, or 1.097
    if you kept every digit.
    """
    tiny = Network([Layer(Matrix([[1]]), Vector([-2])), Layer(Matrix([[3]]), Vector([-0.5]))])
    inner, outer = gradients(tiny, forward(tiny, [([2], 0)]))
    print(f"w_out {outer.weights[0][0]:.3f}, b_out {outer.bias[0]:.3f}")
    print(f"w_in  {inner.weights[0][0]:.3f}, b_in  {inner.bias[0]:.3f}")


def answer_5() -> None:
    """Two points with different labels land on the same corner, where both units are saturated.
    The output unit cannot tell them apart, so it says one half for both. The sigmoid is flat
    there, so almost no error gets back to pull them apart.
    """
    seed = next(seed for seed in seeds if accuracy(fits[2][seed].network, xor) < 1)
    stuck = fits[2][seed].network
    print("seed", seed)
    for corner, truth in xor:
        image, said = stuck.trace(corner)
        print(f"x = {corner:g}, label {truth}: h = {image:.2f}, p = {said[0]:.2f}")


def answer_6() -> None:
    """At 0.1 the moves are so small that the loss has hardly fallen when time runs out. At 100
    each move leaps right across the valley, and the loss ends higher than it began. The usual
    rate here is 2.
    """
    losses = {}
    for rate in [0.1, 2, 100]:
        losses[rate] = train_network(xor, (2,), epochs=500, seed=1, learning_rate=rate).losses
        print(f"rate {rate:3}: the loss goes from {losses[rate][0]:.2f} to {losses[rate][-1]:.2f}")
