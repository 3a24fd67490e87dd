# %% [markdown]
# # 09. Training
#
# *Part I. Mirrors the section on training in the first article
# ([errata](errata.md#the-first-article)).*
#
# **Training** is the learning rule, repeated. Visit every example in turn, and update on each
# mistake. One pass through them all is an **epoch**. If a whole epoch goes by with no mistake,
# nothing will ever change again, so stop: training has **converged**. In case that never
# happens, we also set a limit on the number of epochs.
#
# ## One epoch, by hand
#
# Here are four examples. Start with `w = (0, 0)` and `b = 0`, and use a rate of 1. Each row
# finds `z` with the weights that the row above left behind. Cover the last five columns, and try
# it.
#
# | x | label | z | prediction | error | new w | new b |
# |---|---|---|---|---|---|---|
# | (1, 2) | 1 | 0 | 0 | 1 | (1, 2) | 1 |
# | (2, 1) | 0 | 5 | 1 | -1 | (-1, 1) | 0 |
# | (-1, 1) | 1 | 2 | 1 | 0 | (-1, 1) | 0 |
# | (1, 1) | 1 | 0 | 0 | 1 | (0, 2) | 1 |
#
# That epoch made three mistakes. Its last update has also spoiled the second example, whose `z`
# is now 3, so we must go round again. `training_steps` does what you just did, and hands over
# each update as it happens, as a `TrainingStep`. Its examples may be plain `Pairs` of a list and a
# label, which `as_examples` turns into Examples.
#
# Source: `TrainingStep`, `training_steps`

# %%
from statistics import mean

from perceptron_from_scratch import (
    Example,
    Perceptron,
    Vector,
    accuracy,
    leaves,
    train_perceptron,
    training_steps,
)
from perceptron_from_scratch import drawing as draw

four = [([1, 2], 1), ([2, 1], 0), ([-1, 1], 1), ([1, 1], 1)]
for example, _, after in training_steps(Perceptron(Vector([0, 0])), four):
    print(f"a mistake on {example.features:g}: now w = {after.weights:g}, b = {after.bias:g}")

# %% [markdown]
# ## Until there are no mistakes
#
# We judge a perceptron by its **accuracy**, the fraction of the examples that it gets right. (A
# `Classifier` is anything that can `predict`.) `train_perceptron` repeats the epochs, and reports
# what came of them in a `TrainingRun`.
#
# Source: `accuracy`, `TrainingRun`, `train_perceptron`
#
# The library writes that loop in two parts. The stream `perceptron_epochs` hands over an `Epoch`
# after each pass, so that a program can watch, and `train_perceptron` collects them. Yours can be
# one plain loop. (Skip `with explaining_overflow()`, which only rewords an error.)
#
# Here are 88 healthy leaves and 22 unhealthy ones. They are drawn at random from a **seed**, a
# number that makes the draw come out the same on every run. Now and then a draw is not
# separable; this one is separable. The weights and the bias start at zero.

# %%
examples = leaves(healthy=88, unhealthy=22, seed=0)
run = train_perceptron(examples)
print("mistakes in each epoch:", run.mistakes_per_epoch)
print("converged:", run.converged)
print(f"w = {run.perceptron.weights:.2f}, b = {run.perceptron.bias:g}")
print(f"accuracy: {accuracy(run.perceptron, examples):.0%}")
print("prediction for a new leaf at (1, 2):", run.perceptron.predict(Vector([1, 2])))

# %% [markdown]
# Now let us film it, one update at a time. The circled leaf is the mistake. The dashed line is
# the boundary that made it, and the solid line is the boundary after the update.

# %%
updates = []
perceptron = Perceptron(Vector([0, 0]))
for epoch in range(1, len(run.mistakes_per_epoch) + 1):
    for update in training_steps(perceptron, examples):
        updates.append((epoch, update))
        perceptron = update.after

NAMES = ("unhealthy (0)", "healthy (1)")
[panel] = draw.figure("Learning from mistakes")


def draw_update(number: int) -> None:
    epoch, (example, before, after) = updates[number]
    title = f"Update {number + 1}, in epoch {epoch}: {accuracy(after, examples):.0%} right"
    draw.frame(panel, ((-6, 6), (-6, 6)), title)
    draw.half_planes(panel, after)
    draw.boundary(panel, before, "before", draw.GREY, dashed=True)
    draw.boundary(panel, after, "after")
    draw.points(panel, examples, NAMES)
    draw.ring(panel, [example.features], "the mistake")


draw.animate(
    "09_training",
    "The boundary swings after each mistake, until it parts the two kinds of leaf.",
    draw_update,
    range(len(updates)),
)

# %% [markdown]
# ## The start and the rate
#
# Any start will do: pass one as `start`. From a start of zero, the learning rate only scales
# every update alike, and so the final weights. Scaling never changes the sign of `z`. So on
# paper, every rate makes the same mistakes.

# %%
elsewhere = train_perceptron(examples, start=Perceptron(Vector([-3, 1]), bias=2))
print("from another start, converged:", elsewhere.converged)

halved = train_perceptron(examples, learning_rate=0.5)
print("at rate 0.5, mistakes:", halved.mistakes_per_epoch)
print(f"at rate 0.5, w = {halved.perceptron.weights:.2f}, b = {halved.perceptron.bias:g}")

# %% [markdown]
# A computer is not quite paper. It stores a half exactly, but not a tenth, and the tiny
# difference is called **rounding error**. A sum that should be exactly 0 may come out a hair
# above it, and fire. With small whole numbers such ties are common, so another rate can take
# another path. Here is a set of four examples that chapter 10 calls NAND.

# %%
print("on paper 0, but here 0.1 + 0.1 + 0.1 - 0.3 =", 0.1 + 0.1 + 0.1 - 0.3)
nand = [([0, 0], 1), ([0, 1], 1), ([1, 0], 1), ([1, 1], 0)]
paths = {rate: train_perceptron(nand, rate).mistakes_per_epoch for rate in [1, 0.5, 0.1]}
for rate, mistakes in paths.items():
    print(f"at rate {rate:3}, mistakes: {mistakes}")

# %% [markdown]
# ## An experiment: leave out the x
#
# Suppose that we add `rate * error` to each weight, and forget to multiply by `x`. It is an easy
# slip, and it can hide. Both weights start equal and get the same change, so they always
# stay equal, and `w` can only lie along the direction (1, 1). By luck, that suits these leaves.
# Mirror the second feature, which makes the problem no harder, and the luck runs out. We
# average over 20 draws of the leaves. In case one is not separable, we score the run's `best`:
# the most accurate perceptron seen at the end of any epoch.


# %%
def train_without_x(examples: list[Example]) -> Perceptron:
    w = Vector([0, 0])
    for _ in range(10):
        for x, label in examples:
            error = label - Perceptron(w).predict(x)
            w = w + Vector([error, error])  # the fault: this should be error * x
    return Perceptron(w)


def mirror(examples: list[Example]) -> list[Example]:
    return [Example(Vector([x[0], -x[1]]), label) for x, label in examples]


draws = [leaves(seed=seed) for seed in range(20)]
scores = {}
for name, data_sets in [("as drawn", draws), ("mirrored", [mirror(data) for data in draws])]:
    faulty = mean(accuracy(train_without_x(data), data) for data in data_sets)
    correct = mean(accuracy(train_perceptron(data).best, data) for data in data_sets)
    scores[name] = (faulty, correct)
    print(f"leaves {name}: {faulty:.1%} without the x, {correct:.1%} with it")
print("weights without the x, on mirrored leaves:", train_without_x(mirror(examples)).weights)

# %% [markdown]
# The lesson: "it learned my data" does not show that the code is right. Check one update by
# hand.
#
# ## Three features
#
# Nothing in the rule depends on the number of features. Give each leaf a third one, borrowed
# from another draw, and the same code finds a flat plane. The weight vector stands at a right
# angle to it. (The figure stretches `w`, so that it shows.)

# %%
examples_3d = [
    Example(Vector([*x, extra.features[0]]), label)
    for (x, label), extra in zip(examples, leaves(seed=100))
]
run_3d = train_perceptron(examples_3d)
w = run_3d.perceptron.weights
print(f"w = {w:.2f}, accuracy {accuracy(run_3d.perceptron, examples_3d):.0%}")

panels = draw.figure("With three features, the boundary is a plane", columns=2, solid=[0, 1])
for space, title, tilt in zip(panels, ["From an angle", "Edge on"], [0.45, 0]):
    draw.cube(space, -5, 5, title)
    draw.points(space, examples_3d, NAMES)
    draw.plane_3d(space, run_3d.perceptron, "z = 0", tilt)
    draw.arrow_3d(space, 8 * w / w.norm(), "w")
draw.show(
    "09_plane", "A flat plane in 3D, with healthy leaves on one side and sick ones on the other."
)

# %% [markdown]
# ## Try it
#
# 1. Train on `examples[::-1]`, the same leaves in reverse. Do you get the same line?
# 2. Train on `[([1], 0), ([2], 1)]`, with and without `use_bias=False`. Explain what happens.
#    (The cells above need two features, so write new code.)
#
# ## Exercises
#
# Write `accuracy` and `train_perceptron` yourself. `perceptron start DIR` sets up the files.


# %% Answers
def answer_1() -> None:
    """No. The leaves come in another order, so the mistakes differ, and so do the updates. Both
    lines get every leaf right. The rule stops at the first line that works, and many do.
    """
    backwards = train_perceptron(examples[::-1]).perceptron
    for name, found in [("forwards ", run.perceptron), ("backwards", backwards)]:
        score = accuracy(found, examples)
        print(f"{name}: w = {found.weights:.2f}, b = {found.bias:g}, accuracy {score:.0%}")


def answer_2() -> None:
    """With no bias, the two sums are `w` and `2 w`, which have the same sign. So both examples
    always get the same answer, and training never converges. A bias moves the boundary off the
    origin, to lie between them.
    """
    pair = [([1], 0), ([2], 1)]
    biased, unbiased = train_perceptron(pair), train_perceptron(pair, use_bias=False)
    print("with a bias, converged:", biased.converged, "at", biased.perceptron)
    print("without one, converged:", unbiased.converged)
