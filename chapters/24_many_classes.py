# %% [markdown]
# # 24. Many classes
#
# *Part IV. This chapter goes beyond the articles.*
#
# So far every question has had two answers. But there are three species of penguin, and ten
# digits. We number such classes 0, 1, 2 and so on. The numbers are only names: class 2 is not
# twice class 1.
#
# ## The highest sum wins
#
# Give every class a weight vector and a bias of its own. Each works out its weighted sum, which
# you can think of as a bid for the example, and the highest bid wins. A tie goes to the class
# with the lowest number. This is a **multiclass perceptron**.
#
# Stack the weight vectors as the rows of a matrix `W`, and all the sums are one product:
#
# $$z = W x + b$$
#
# By hand first. Let the rows be (2, 0), (0, 1) and (-1, -1), the biases 0, 1 and 0, and
# `x = (1, 2)`.
#
# | Class | Weighted sum |
# |---|---|
# | 0 | 2 * 1 + 0 * 2 + 0 = 2 |
# | 1 | 0 * 1 + 1 * 2 + 1 = 3 |
# | 2 | -1 * 1 - 1 * 2 + 0 = -3 |
#
# Class 1 wins.
#
# Source: `winner`, `MulticlassPerceptron.weighted_sums`, `MulticlassPerceptron.predict`

# %%
from random import Random

from perceptron_from_scratch import (
    Matrix,
    MulticlassPerceptron,
    Vector,
    accuracy,
    one_hot,
    train_multiclass,
)
from perceptron_from_scratch import drawing as draw

model = MulticlassPerceptron(Matrix([[2, 0], [0, 1], [-1, -1]]), Vector([0, 1, 0]))
x = Vector([1, 2])
print(f"sums: {model.weighted_sums(x):g}, so the prediction is {model.predict(x)}")

# %% [markdown]
# ## Learning from a mistake
#
# Suppose that `x` really belongs to class 2. Two classes are at fault: 2 bid too little, and 1
# bid too much. So use chapter 08's rule on both. Add `x` to the weights of the right class, and
# subtract it from those of the class that was predicted. Their biases go up and down by 1. Class
# 0 had no part in the mistake, and stays as it is. At a learning rate of 1:
#
# | Class | Error | New weights | New bias |
# |---|---|---|---|
# | 0 | 0 | (2, 0) | 0 |
# | 1 | -1 | (0, 1) - (1, 2) = (-1, -1) | 1 - 1 = 0 |
# | 2 | +1 | (-1, -1) + (1, 2) = (0, 1) | 0 + 1 = 1 |
#
# There is a neat way to get that column of errors. Write a class as a vector with a 1 in its own
# place and 0 elsewhere, which is called **one-hot**. The label is (0, 0, 1) and the prediction is
# (0, 1, 0), and label minus prediction is (0, -1, 1), just as for two classes.
#
# Source: `one_hot`, `MulticlassPerceptron.updated`

# %%
learned = model.updated(x, label=2)
print(f"new weights: {learned.weights:g}, new biases: {learned.bias:g}")
print(f"sums: {learned.weighted_sums(x):g}, so the prediction is {learned.predict(x)}")

# %% [markdown]
# ## Its regions
#
# Training is the same loop as in chapter 09: update on every mistake, until an epoch has none.
# Here are four clouds of points.


# %%
def clouds(centres: list[tuple[float, float]]) -> list[tuple[Vector, int]]:
    """Twenty points scattered round each centre. The first centre is class 0, and so on."""
    random = Random(0)
    return [
        (Vector([random.gauss(x0, 0.5), random.gauss(x1, 0.5)]), label)
        for _ in range(20)
        for label, (x0, x1) in enumerate(centres)
    ]


examples = clouds([(-2.5, 2), (2, 2.5), (2.5, -2), (-1.5, -2)])
run = train_multiclass(examples)
print("mistakes in each epoch:", run.mistakes_per_epoch)
print(f"training accuracy: {accuracy(run.perceptron, examples):.0%}")

[panel] = draw.figure("Each class wins a region with straight edges")


def draw_bids(extra: float) -> None:
    biases = run.perceptron.bias + extra * one_hot(0, run.perceptron.classes)
    draw.frame(panel, ((-5, 5), (-5, 5)), f"With {extra:g} added to the bias of class 0")
    draw.class_regions(panel, MulticlassPerceptron(run.perceptron.weights, biases), samples=40)
    draw.points(panel, examples)


draw.sliders(
    "24_regions",
    "Four clouds of points, each in its own wedge of the plane.",
    draw_bids,
    [draw.Slider("added bias", -15, 15, 0, step=1)],
)

# %% [markdown]
# Raise class 0's bias, and it outbids its neighbours further out. Its edges slide without turning,
# and the edges between the other classes stay where they were.
#
# Why are the edges straight? Classes 0 and 1 meet where their sums are equal, and that is where
#
# $$(W[0] - W[1]) \cdot x + (b[0] - b[1]) = 0$$
#
# which is the boundary of an ordinary perceptron. So every region is cut out by straight lines,
# and has no dents or holes. The limit of chapter 10 is still with us, and so is its cure.
#
# ## Try it
#
# 1. Add 10 to every bias of `model`. Which predictions change?
# 2. Put three clouds in a row, at (-4, 0), (0, 0) and (4, 0). No single line parts the middle
#    one from the other two. Can the multiclass perceptron learn them?
#
# ## Exercises
#
# Write `MulticlassPerceptron.predict` and `MulticlassPerceptron.updated` yourself.
# `perceptron start DIR` sets up the files.


# %% Answers
def answer_1() -> None:
    """None. Every sum rises by 10, so the same one is highest. Only the differences between the
    sums matter.
    """
    raised = MulticlassPerceptron(model.weights, model.bias + Vector([10, 10, 10]))
    changed = sum(raised.predict(point) != model.predict(point) for point, _ in examples)
    print(f"predictions that change: {changed} of {len(examples)}")


def answer_2() -> None:
    """Yes. The middle class never has to beat both others along one line. It meets each of them
    along a different line, and wins the stripe in between. Its bias is the highest, so it wins
    near the origin, and the outer classes' weights take over further out.
    """
    in_a_row = train_multiclass(clouds([(-4, 0), (0, 0), (4, 0)]))
    print("converged:", in_a_row.converged)
    print(f"weights: {in_a_row.perceptron.weights:.1f}, biases: {in_a_row.perceptron.bias:g}")
