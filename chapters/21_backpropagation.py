# %% [markdown]
# # 21. Backpropagation
#
# *Part III. This chapter goes beyond the articles.*
#
# The perceptron rule cannot train a hidden unit, because no label says what that unit should
# have answered. We need a different question: if this weight were a little larger, would the
# network do better or worse? With steps, a small change nearly always does nothing. With
# sigmoids it always does something, and we can work out what.
#
# ## A score to lower
#
# First we need one number for how wrong the network is: its **loss**. We use the
# **cross-entropy**. Take the confidence that the network gave to the right answer, which is `p`
# for label 1 and `1 - p` for label 0. The loss is minus its logarithm. It is near 0 when the
# network is sure and right, and grows without limit when it is sure and wrong.
#
# $$\text{loss} = -\ln(p) \text{ for label 1, and } -\ln(1 - p) \text{ for label 0}$$
#
# A very sure `p` rounds to 0 or 1, and ln(0) does not exist. So `cross_entropy` takes `z`
# instead of `p`, and uses an equal form that is safe; its docstring gives it.
#
# ## Slopes
#
# The **slope** of one quantity with respect to another is how many times as far the first moves
# when you nudge the second. We need three facts about slopes. Calculus proves them, and below
# we check the result by nudging.
#
# - The slope of the loss with respect to the output unit's `z` is `p - label`. We call a unit's
#   slope of this kind its **error**. (Chapter 08 subtracted the other way round, and added its
#   update. Here we shall subtract ours.)
# - The slope of the sigmoid is `p (1 - p)`, where `p` is its *output*.
# - Along a chain of causes, slopes multiply. This is the **chain rule**.

# %%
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
)
from perceptron_from_scratch import drawing as draw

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
# ## Passing the error back
#
# Take the smallest network there is: one input `x`, one hidden unit with weight `w_in` and
# output `h`, and one output unit with weight `w_out`.
#
# 1. The output unit's error is `p - label`.
# 2. Nudging `w_out` moves that unit's sum `h` times as far. So the slope for `w_out` is **the
#    unit's error times its input**. A bias has an input of 1, so its slope is just the error.
# 3. Nudging the hidden unit's sum moves `h` by `h (1 - h)` times as much, and that moves the
#    output's sum `w_out` times as much again. So the hidden unit's error is **the next error,
#    times the weight between them, times the sigmoid's slope**.
# 4. The slope for `w_in` is once more its unit's error times its input.
#
# The error flows backwards along the same wires that the signal came forwards on. That is
# **backpropagation**. The slopes for all the weights together are called the **gradient**.


# %%
def tiny_network(w_in: float, w_out: float) -> Network:
    return Network([Layer(Matrix([[w_in]]), Vector([0])), Layer(Matrix([[w_out]]), Vector([0]))])


w_in, w_out, x, label = 0.5, -1.0, 1.0, 1
h = sigmoid(w_in * x)
p = sigmoid(w_out * h)
output_error = p - label
hidden_error = output_error * w_out * sigmoid_slope(h)
by_hand = hidden_error * x

batch = [([x], label)]
tiny = tiny_network(w_in, w_out)
passed = forward(tiny, batch)
slopes = gradients(tiny, passed)
by_nudging = (loss(forward(tiny_network(w_in + 1e-7, w_out), batch)) - loss(passed)) / 1e-7
print(f"slope for w_in, by hand:      {by_hand:.5f}")
print(f"slope for w_in, by nudging:   {by_nudging:.5f}")
print(f"slope for w_in, by gradients: {slopes[0].weights[0][0]:.5f}")

# %% [markdown]
# `gradients` does the same for whole layers, and for a **batch** of `n` examples at once.
# `forward` keeps what each layer was given, as a matrix `A` with a column for each example. The
# errors `E` have a row for each unit and a column for each example. We want the slope of the
# mean loss, so the output's errors are divided by `n`. Then, from the last layer to the first:
#
# ```text
# slopes of the weights  = E @ A.transpose()      error times input, summed over the batch
# slopes of the biases   = E.row_sums()
# E for the layer before = (W.transpose() @ E).entrywise_product(A.map(sigmoid_slope))
# ```
#
# A unit that feeds several units gets some error back from each, and adds them up. The weights
# that leave it are one column of `W`, so `W.transpose() @ E` does that sum for every unit.
# `entrywise_product` multiplies matching entries.
#
# Only when all the slopes are known do we move any weight. Each moves against its slope, which
# is downhill for the loss. Repeating this is **gradient descent**:
#
# $$\text{new } W = W - \text{rate} \times \text{slopes}$$

# %%
improved = descend(tiny, slopes, learning_rate=1)
print(f"loss before: {loss(passed):.3f}   after one step: {loss(forward(improved, batch)):.3f}")

# %% [markdown]
# ## A network learns XOR
#
# Start a 2-2-1 network from random weights, and repeat. An epoch still visits every example,
# but now it shuffles them and takes one step for each batch of up to 16, right or wrong.
#
# Watch the grid warp until the two classes come apart in hidden space. The output unit's line
# is pulled back, as in chapter 18, to give the curve on the left.

# %%
xor = logic_gate("XOR")
training = training_epochs(random_network([2, 2, 1], seed=1), xor)
history = [next(training) for _ in range(500)]
learned, final_loss = history[-1]
print(f"after {len(history)} epochs: loss {final_loss:.3f}, accuracy {accuracy(learned, xor):.0%}")

WINDOW = ((-0.5, 1.5), (-0.5, 1.5))
left, right = draw.figure("A network finds its own warp", columns=2)


def draw_epoch(epoch: int) -> None:
    network, mean_loss = history[epoch - 1]
    draw.frame(left, WINDOW, f"Input space, epoch {epoch}: loss {mean_loss:.2f}")
    draw.regions(left, network, outline=False, samples=50)
    draw.curve(left, decision_curve(network, WINDOW), "p = 0.5")
    draw.points(left, xor)
    draw.grid(left, WINDOW, lines=13)
    draw.hidden_space(right, network.layers[0], xor)
    draw.half_planes(right, draw.output_line(network))
    draw.boundary(right, draw.output_line(network))
    draw.grid(right, WINDOW, network.layers[0], lines=13, samples=40)


description = (
    "The grid stretches and bends until a straight line parts XOR's corners in hidden space."
)
draw.animate(
    "21_learning_xor", description, draw_epoch, [1, 3, 6, *range(10, 121, 10), 160, 250, 500]
)

# %% [markdown]
# The network has all but flattened the sheet into a bent line, with the two corners of class 1 on
# top of each other at the bend. It keeps what the task needs, and lets the rest go.
#
# ## Getting stuck
#
# Gradient descent only feels the ground under its feet. With two hidden units, XOR needs both
# to find the right job. If one drifts into saturation first, its slope is nearly zero, hardly
# any error gets back through it, and it stays there. The loss levels off with some corners
# undecided. **Correct code often fails in this way.**
#
# With four units there are spares, and it is enough that some of them start well.
# `train_network` does the whole job, from a random start chosen by the seed.

# %%
seeds = range(30)
fits = {units: [train_network(xor, (units,), 1000, seed) for seed in seeds] for units in (2, 4)}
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
# 1. Find a seed that gets stuck, and put it in the animation. Where do the four points end up?
# 2. Pass `learning_rate=0.1` to `train_network`, and then `learning_rate=100`. What goes wrong
#    each time?
#
# ## Exercises
#
# Write `sigmoid_slope`, `cross_entropy`, `gradients` and `descend` yourself.
# `perceptron start DIR` sets up the files.
