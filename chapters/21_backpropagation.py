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
# This is the longest chapter. It goes in seven steps, with one new idea in each, and any of them
# is a good place to rest. You need no calculus. Keep a pencil and a calculator by you.
#
# ## Step 1: a slope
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

from perceptron_from_scratch import (
    Layer,
    Matrix,
    Network,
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
# ## Step 2: descent on one weight
#
# A negative slope says that raising `w` lowers the loss. A positive slope says that raising it
# makes things worse. Either way, we should move against the slope. As in chapter 08, a learning
# rate sets the size of the move:
#
# $$\text{new } w = w - \text{rate} \times \text{slope}$$
#
# From `w = 1` at a rate of 0.25, the new `w` is 1 - 0.25 * (-4), which is 2. Then find the slope
# there, and move again. This is **gradient descent**. The moves shrink by themselves as the
# ground levels out.

# %%
path = [1.0]
for _ in range(4):
    path.append(path[-1] - 0.25 * slope(toy_loss, path[-1]))
print("w, move by move:", [round(w, 3) for w in path])

left, right = draw.figure("A slope says which way is down", columns=2)
for panel, title in [(left, "The slope at w = 1"), (right, "Four moves against the slope")]:
    draw.frame(panel, ((0, 5), (-0.5, 7)), title, ("w", "loss"), equal=False)
    draw.graph(panel, toy_loss, "the loss")
draw.graph(left, lambda w: 4 - 4 * (w - 1), "a straight line of slope -4", draw.PURPLE)
draw.curve(left, [[Vector([1, 4]), Vector([2, 4]), Vector([2, 0])]], colour=draw.GREY, dashed=True)
draw.note(left, Vector([1.55, 4.25]), "1 across")
draw.note(left, Vector([2.45, 2.5]), "4 down")
draw.dots(left, [Vector([1, 4])])
places = [Vector([w, toy_loss(w)]) for w in path]
draw.dots(right, places, "where w is")
for here, there in zip(places, places[1:]):
    draw.arrow(right, there - here, colour=draw.GREEN, start=here)
draw.show("21_descent", "A valley-shaped loss. Shorter and shorter moves lead down to its floor.")

# %% [markdown]
# A network is trained in just this way, with a slope for every weight. All of those slopes
# together are the **gradient**. The rest of the chapter is about finding them.
#
# ## Step 3: a loss for a sigmoid unit
#
# Accuracy is no use as a loss, since a nudge seldom changes it. We use the **cross-entropy**.
# Take the confidence that the unit gave to the right answer, which is `p` for label 1 and
# `1 - p` for label 0. The loss is minus its natural logarithm (chapter 18). A confidence of 0.9
# costs 0.105, a confidence of 0.5 costs 0.693, and a confidence of 0.01 costs 4.605.
#
# $$\text{loss} = -\ln(p) \text{ for label 1, and } {-\ln(1 - p)} \text{ for label 0}$$
#
# A very sure `p` rounds to 0 or 1, and ln(0) does not exist. So `cross_entropy` takes the
# weighted sum `z` instead of `p`, and uses an equal form that is safe. For label 1,
# putting in the sigmoid's formula turns the loss into `ln(1 + exp(-z))`. For label 0 it is that
# plus `z`. And when `z` is negative, `exp(-z)` may be huge, so we write `ln(1 + exp(-z))` as
# `-z + ln(1 + exp(z))`. One line covers all four cases:
#
# $$\text{loss} = \max(z, 0) - z \times \text{label} + \ln(1 + e^{-|z|})$$
#
# We borrow two rules from calculus, and check both by nudging.
#
# - The slope of the loss with respect to `z` is `p - label`. The further the output is from the
#   label, the steeper the loss. This rule goes all the way from `z` to the loss, so it has the
#   output's sigmoid in it already: do not multiply it by the next one.
# - The slope of the sigmoid is `p (1 - p)`. Take care: `p` is the sigmoid's *output*, and not
#   `z`. We shall need this one for hidden units.
#
# Source: `cross_entropy`, `sigmoid_slope`

# %%
p = sigmoid(0.8)
nudged_loss, nudged_sigmoid = slope(lambda z: cross_entropy(z, label=1), 0.8), slope(sigmoid, 0.8)
print(f"at z = 0.8 with label 1, p = {p:.4f}")
print(f"slope of the loss:    nudged {nudged_loss:.4f}, and p - label = {p - 1:.4f}")
print(f"slope of the sigmoid: nudged {nudged_sigmoid:.4f}, and p (1 - p) = {p * (1 - p):.4f}")

left, right = draw.figure("The loss, and the sigmoid's slope", columns=2)
draw.frame(left, ((-5, 5), (0, 5)), "Cross-entropy", ("z", "loss"), equal=False)
draw.graph(left, lambda z: cross_entropy(z, label=1), "loss if the label is 1", draw.ORANGE)
draw.graph(left, lambda z: cross_entropy(z, label=0), "loss if the label is 0", draw.PURPLE)
draw.frame(
    right, ((-5, 5), (0, 1)), "The sigmoid is steepest at z = 0", ("z", "value"), equal=False
)
draw.graph(right, sigmoid, "p = sigmoid(z)", draw.GREEN)
draw.graph(right, lambda z: sigmoid_slope(sigmoid(z)), "its slope, p (1 - p)")
draw.show(
    "21_loss", "The loss climbs as z goes the wrong way. The sigmoid's slope fades at both ends."
)

# %% [markdown]
# ## Step 4: the chain rule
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

# %%
one_unit = slope(lambda w: cross_entropy(w * 2 + 0, label=1), 0.4)
print(f"slope for w: by nudging {one_unit:.3f}, and error times input = {(p - 1) * 2:.3f}")

# %% [markdown]
# ## Step 5: one backward pass, by hand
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
# ## Step 6: the error flows back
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
# the right-hand picture from those in the left-hand one.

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
# ## Step 7: many examples at once
#
# A move that suits one example may not suit the next. So we take a **batch** of examples, and
# descend on their mean loss. Its slopes are simply the means of each example's slopes. You could
# find them with a loop round step 6.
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
#   entry by the sigmoid's slope at the matching entry of `A`, with `entrywise_product`, and you
#   have the `E` of the layer before.
#
# With numbers: one unit sees the inputs (2, 3) and then (1, 0), and its errors are 0.4 and -0.2.
# Divided by `n = 2`, they make the one row of `E`, (0.2, -0.1). The rows of `A` are (2, 1) and
# (3, 0). So the first weight's slope is 0.2 * 2 + (-0.1) * 1, which is 0.3, the second's is 0.6,
# and the bias's is 0.1.
#
# In the library, `forward` keeps each layer's `A`, `gradients` is the backward pass, and
# `descend` makes the move.
#
# Source: `through_layers`, `forward`, `loss`, `unit_gradient`, `gradients`, `descend`

# %%
first, second = (features, wanted), (Vector([-1, 0.5]), 0)
for name, batch in [("first", [first]), ("second", [second]), ("both", [first, second])]:
    slopes = gradients(small, forward(small, batch))
    print(f"{name:6}: slopes for the hidden weights {slopes[0].weights:6.3f}")

improved = descend(small, slopes, learning_rate=1)
before, after = loss(forward(small, batch)), loss(forward(improved, batch))
print(f"mean loss before: {before:.3f}   after one move: {after:.3f}")

# %% [markdown]
# The first line is step 6's answer, and the last of the three is the mean of the other two.
#
# ## A network finds its own warp
#
# Start from random weights, and repeat. An epoch still visits every example, but now it shuffles
# them and makes one move for each batch of up to 16, right or wrong.
#
# Source: `training_epochs`
#
# In Part II we chose the weights for the twenty points ourselves. Now a 2-2-1 network finds
# some. Watch the grid warp until the two classes come apart in hidden space. The output unit's
# line is pulled back, as in chapter 18, to give the curve on the left. We stop as soon as every
# point is right.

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
# ## Getting stuck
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
seeds = range(30)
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
# 1. Find a seed for which two hidden units get stuck on XOR. Where do the four points end up in
#    hidden space?
# 2. Pass `learning_rate=0.1` to `train_network`, and then `learning_rate=100`. What goes wrong
#    each time?
# 3. Do a backward pass by hand. A 1-1-1 network has `w_in = 1` and `b_in = -2`, and then
#    `w_out = 3` and `b_out = -0.5`. The input is 2, and the label is 0. Find all four slopes.
# 4. In step 2, what happens at a rate of 0.5? At 1? At 1.5?
#
# ## Exercises
#
# Write `sigmoid_slope`, `cross_entropy`, `unit_gradient`, `gradients` and `descend` yourself.
# `perceptron start DIR` sets up the files.


# %% Answers
def answer_1() -> None:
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


def answer_2() -> None:
    """At 0.1 the moves are so small that the loss has hardly fallen when time runs out. At 100
    each move leaps right across the valley, and the loss ends higher than it began. The usual
    rate here is 2.
    """
    losses = {}
    for rate in [0.1, 2, 100]:
        losses[rate] = train_network(xor, (2,), epochs=500, seed=1, learning_rate=rate).losses
        print(f"rate {rate:3}: the loss goes from {losses[rate][0]:.2f} to {losses[rate][-1]:.2f}")


def answer_3() -> None:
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


def answer_4() -> None:
    """At 0.5 the first move happens to land on the floor. At 1 it jumps to the same height on
    the other side, and bounces for ever. At 1.5 every jump lands higher than the last.
    """
    paths = {}
    for rate in [0.5, 1, 1.5]:
        paths[rate] = [1.0]
        for _ in range(4):
            paths[rate].append(paths[rate][-1] - rate * 2 * (paths[rate][-1] - 3))
        print(f"rate {rate:3}: w goes {paths[rate]}")
