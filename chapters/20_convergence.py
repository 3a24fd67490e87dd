# %% [markdown]
# # 20. The convergence theorem
#
# *Part III. This chapter goes beyond the articles.*
#
# Each update may spoil what earlier ones got right, so why should training ever stop? The
# **perceptron convergence theorem** promises that it does, on any separable data, and even
# limits the number of mistakes. It needs two measurements. Give every example its dummy input
# of 1 (chapter 06), so that the bias is just another weight.
#
# - The **radius** `R` is the largest norm of any example.
# - Take any weight vector `u`, of norm 1, that separates the classes. Its **margin** is the
#   distance from its boundary to the nearest example. That is the smallest size of `u . x`,
#   which is the length of `x`'s shadow on `u` (chapter 04).
#
# Then, starting from zero:
#
# $$\text{mistakes} \le (R / \text{margin})^2$$
#
# ## Why
#
# Use a learning rate of 1, and follow `w` through `k` mistakes.
#
# 1. Each update raises `u . w` by at least the margin, because every example lies at least
#    that far onto its own side. So `w`'s shadow on `u` grows to `k * margin` or more, and `w`
#    is at least as long as its shadow.
# 2. Adding `x` makes the new norm squared `|w|^2 + 2 w . x + |x|^2`. We add `x` only when
#    `w . x` is zero or less, so the rise is at most `R^2`. Subtracting works the same way. So
#    `|w|^2` is at most `k * R^2`, and `|w|` is at most `sqrt(k) * R`.
#
# Both are true, so `k * margin` cannot exceed `sqrt(k) * R`. Square that and rearrange, and you
# have the bound. Let us test it, on two strips of points that we move closer and closer
# together.

# %%
from random import Random

from perceptron_from_scratch import Example, Perceptron, Vector, separate, train_perceptron
from perceptron_from_scratch import drawing as draw

u = Vector([0.6, 0.8])  # its norm is 1, and its bias is 0
sideways = Vector([0.8, -0.6])


def strips(margin: float, count: int = 40) -> list[Example]:
    """Points on both sides of u's boundary, none of them nearer to it than the margin."""
    random = Random(0)
    examples = []
    for label in [0, 1] * (count // 2):
        distance = margin * random.uniform(1, 1.5) * (1 if label else -1)
        examples.append(Example(distance * u + random.uniform(-1, 1) * sideways, label))
    return examples


margins = [0.4, 0.2, 0.1, 0.05, 0.02, 0.01, 0.005]
mistakes: list[float] = []
bounds: list[float] = []
for margin in margins:
    examples = strips(margin)
    radius = max(Vector([*x, 1]).norm() for x, _ in examples)
    bounds.append((radius / margin) ** 2)
    mistakes.append(sum(train_perceptron(examples, max_epochs=100_000).mistakes_per_epoch))
    print(f"margin {margin:5}: {mistakes[-1]:5} mistakes, and the bound is {bounds[-1]:.0f}")

left, right = draw.figure("A narrower margin allows more mistakes", columns=2)


def draw_strips(margin: float) -> None:
    run = train_perceptron(strips(margin), max_epochs=100_000)
    made = sum(run.mistakes_per_epoch)
    draw.frame(left, ((-1.2, 1.2), (-1.2, 1.2)), f"A margin of {margin:g}. Mistakes made: {made}")
    draw.points(left, strips(margin))
    draw.boundary(left, Perceptron(u), "u's boundary", draw.GREY)
    draw.arrow(left, u, "u", draw.GREY)
    draw.boundary(left, run.perceptron, "the line that training found", draw.PURPLE, dashed=True)
    lines = {"the bound": bounds, "mistakes made": mistakes}
    title = "Each gridline is 10 times the last"
    draw.series(right, lines, ("margin", "mistakes"), title, margins, log=True)
    draw.ring(right, [Vector([margin, made])], "the run shown")


draw.sliders(
    "20_bound",
    "As the margin shrinks the mistakes tend to rise, but they stay below the bound.",
    draw_strips,
    [draw.Slider("margin", 0.005, 0.4, 0.2, step=0.005)],
)

# %% [markdown]
# Slide the strips together, and the mistakes tend to rise. But the bound is a worst case, and a
# real run can be far luckier. Notice what it leaves out: neither the number of examples nor the
# number of features appears in it.
#
# ## "Has not converged" is not "cannot"
#
# The bound can be enormous. Here are two examples with one feature each, which a child could
# separate. But they are far from the origin and close to each other, so `R` is large and the
# margin is tiny.

# %%
close_pair = [([50], 0), ([51], 1)]
hasty = train_perceptron(close_pair, max_epochs=1000)
patient = train_perceptron(close_pair, max_epochs=100_000)
centred = train_perceptron([([-0.5], 0), ([0.5], 1)])
print("converged within 1000 epochs:", hasty.converged)
print("separable:", separate(close_pair).separable)
print("epochs needed:", len(patient.mistakes_per_epoch))
print("epochs needed after subtracting 50.5:", len(centred.mistakes_per_epoch))

# %% [markdown]
# So a run that hits its limit tells you nothing about whether the data is separable. Ask
# `separate` for that. And moving the data to the origin can help hugely, which chapter 23 puts
# to use.
#
# ## Try it
#
# 1. Train on a pair at 100 and 101. Guess the number of epochs first.
# 2. Give `strips` ten times as many points. Do the mistakes grow tenfold?
#
# ## Exercises
#
# This chapter has no coding exercise.


# %% Answers
def answer_1() -> None:
    """About four times as many. With their dummy inputs the points are (100, 1) and (101, 1), and
    the best boundary runs from the origin to halfway between them. They are twice as far out, so
    `R` doubles. Their arrows point more nearly the same way, so the margin halves. That makes
    `R / margin` 4 times as large, and the bound, which is its square, 16 times. But the bound is
    a worst case, and the real count grows less.
    """
    limits = []
    for x in [50, 100]:
        best = Vector([1, -(x + 0.5)])  # at a right angle to (x + 0.5, 1)
        outer = Vector([x + 1, 1])
        gap = best.dot(outer) / best.norm()
        limits.append((outer.norm() / gap) ** 2)
        print(f"{x} and {x + 1}: R is {outer.norm():.0f}, and the margin {gap:.3f}")
    further = train_perceptron([([100], 0), ([101], 1)], max_epochs=100_000)
    epochs = len(further.mistakes_per_epoch)
    print(f"{epochs} epochs, or {epochs / len(patient.mistakes_per_epoch):.1f} times as many")


def answer_2() -> None:
    """No. The margin is the same and the radius hardly changes, so the bound stays about where
    it was. More points are mostly more points that are already right.
    """
    totals = {}
    for count in [40, 400]:
        runs = [train_perceptron(strips(gap, count), max_epochs=100_000) for gap in margins]
        totals[count] = [sum(run.mistakes_per_epoch) for run in runs]
        print(f"{count:3} points, mistakes at each margin: {totals[count]}")
