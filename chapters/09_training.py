# %% [markdown]
# # 09. Training
#
# *Part I. Mirrors the section on training in "Explaining Neural Network as Simple as Possible
# 1: The Perceptron".*
#
# **Training** is the learning rule, repeated. Visit every example in turn, and update on each
# mistake. One pass through them all is an **epoch**. If a whole epoch goes by with no mistake,
# nothing will ever change again, so stop: training has **converged**. In case that never
# happens, we also set a limit on the number of epochs.
#
# We judge the result by its **accuracy**, the fraction of the examples that it gets right.
#
# Here are 88 healthy leaves and 22 unhealthy ones. They are drawn at random from a **seed**, a
# number that makes the draw come out the same on every run. Now and then a draw is not
# separable; this one is. The weights and the bias start at zero.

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

examples = leaves(healthy=88, unhealthy=22, seed=0)
run = train_perceptron(examples)
print("mistakes in each epoch:", run.mistakes_per_epoch)
print("converged:", run.converged)
print(f"w = {run.perceptron.weights:.2f}, b = {run.perceptron.bias:g}")
print(f"accuracy: {accuracy(run.perceptron, examples):.0%}")
print("prediction for a new leaf at (1, 2):", run.perceptron.predict(Vector([1, 2])))

# %% [markdown]
# `training_steps` runs one epoch and hands over each update as it happens, so we can film it.
# The circled leaf is the mistake. The dashed line is the boundary that made it, and the solid
# line is the boundary after the update.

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


description = "The boundary swings after each mistake, until it parts the two kinds of leaf."
draw.animate("09_training", description, draw_update, range(len(updates)))

# %% [markdown]
# *The article plots the line `x1 = -w1 x0 - w0`, and its trainer has no bias. The boundary is
# `w0 x0 + w1 x1 + b = 0`.*
#
# ## The start and the rate
#
# Any start will do: pass one as `start`. From a start of zero, the learning rate makes no
# difference to the mistakes. It scales every update alike, and so the final weights, and
# scaling never changes the sign of `z`.

# %%
elsewhere = train_perceptron(examples, start=Perceptron(Vector([-3, 1]), bias=2))
print("from another start, converged:", elsewhere.converged)

halved = train_perceptron(examples, learning_rate=0.5)
print("at rate 0.5, mistakes:", halved.mistakes_per_epoch)
print(f"at rate 0.5, w = {halved.perceptron.weights:.2f}, b = {halved.perceptron.bias:g}")

# %% [markdown]
# ## An experiment: leave out the x
#
# *The article's code adds `rate * error` to each weight, and never multiplies by `x`.*
#
# It is an easy slip, and it can hide. Both weights start equal and get the same change, so they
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
#
# ## Exercises
#
# Write `accuracy` and `train_perceptron` yourself. `perceptron start DIR` sets up the files.
