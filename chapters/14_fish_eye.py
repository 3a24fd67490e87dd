# %% [markdown]
# # 14. The fish-eye
#
# *Part II. Mirrors the data in the transformed space in "Seeing Like A Perceptron".*
#
# Now send the twenty points through the hidden layer too. This is what the output unit sees. It
# never meets `x0` and `x1`; to it, `h0` and `h1` are the features.

# %%
from perceptron_from_scratch import (
    Layer,
    Matrix,
    Perceptron,
    Vector,
    accuracy,
    evenly_spaced,
    separate,
    twenty_points,
)
from perceptron_from_scratch import drawing as draw

hidden = Layer(Matrix([[10, -1], [-1, 10]]), bias=Vector([0, 0]))
examples = twenty_points()
seen = [(hidden(x), label) for x, label in examples]

for (x, label), (h, _) in zip(examples[:6], seen):
    print(f"x = {x:5.2f}  ->  h = {h:.3f}   label {label}")
print("separable in input space: ", separate(examples).separable)
print("separable in hidden space:", separate(seen).separable)

# %% [markdown]
# **The points have become separable.** Class 1 has gathered towards the corner (1, 1), where
# both units say yes.
#
# The two hidden boundaries come along too. Along unit 0's boundary its weighted sum is zero, so
# `h0` is 0.5 all the way. Likewise `h1` is 0.5 along the other. The two slanted lines turn into
# an upright cross.

# %%
along = evenly_spaced(-1, 1, 50)
boundary_0 = [hidden(t * Vector([1, 10])) for t in along]  # at a right angle to (10, -1)
boundary_1 = [hidden(t * Vector([10, 1])) for t in along]  # at a right angle to (-1, 10)

[panel] = draw.figure("What the output unit sees")
draw.hidden_space(panel, hidden, examples)
draw.curve(panel, [boundary_0], "hidden unit 0", draw.PURPLE, dashed=True)
draw.curve(panel, [boundary_1], "hidden unit 1", draw.GREEN, dashed=True)
draw.show(
    "14_hidden_space", "The points hug the edges of a square, with class 1 near its top right."
)

# %% [markdown]
# Why do the points hug the edges? Put the grid back, and you see that they have simply gone
# where their part of the sheet went. The layer acts like a **fish-eye lens**. It enlarges the
# strips near the boundaries, where the close calls are, and shrinks the places where the answer
# is plain. On the right, one straight line now parts the classes.

# %%
WINDOW = ((-2.5, 2.5), (-1.5, 1.5))
before, after = draw.figure("The hidden layer is a fish-eye lens", columns=2)
draw.frame(before, WINDOW, "Input space: no line separates the classes")
draw.points(before, examples)
draw.grid(before, WINDOW, lines=51)
draw.hidden_space(after, hidden, examples, "Hidden space: now a line does")
draw.grid(after, WINDOW, hidden, lines=51)
line = Perceptron(Vector([1, 1]), bias=-1.2)
draw.half_planes(after, line)
draw.boundary(after, line, "a separating line")
draw.show(
    "14_fish_eye",
    "Twenty points on an even grid, and on the warped grid, where a line parts them.",
)

# %% [markdown]
# ## Try it
#
# 1. Which of the twenty points lands nearest to the centre of the square? Why that one?
# 2. Lay a ruler on the hidden space so that it parts the classes along some other line. Estimate
#    its weights and bias.
#
# ## Exercises
#
# This chapter has no coding exercise.


# %% Answers
def answer_1() -> None:
    """A point lands near the centre only if both weighted sums are near zero, so it must be
    near both boundaries. They cross at the origin. This is the point nearest to the origin, and
    even it is thrown most of the way to an edge.
    """
    centre = Vector([0.5, 0.5])
    nearest = min((x for x, _ in examples), key=lambda x: (hidden(x) - centre).norm())
    print(f"x = {nearest:.2f} lands at h = {hidden(nearest):.2f}")


def answer_2() -> None:
    """Read off two points on your ruler, say (0.1, 1) and (1, 0.4). From one to the other is
    (0.9, -0.6). The weights are at a right angle to that, and point into class 1: (0.6, 0.9).
    At either point `w . h` is 0.96, so the bias is -0.96.
    """
    ruler = Perceptron(Vector([0.6, 0.9]), bias=-0.96)
    print(f"accuracy in hidden space: {accuracy(ruler, seen):.0%}")
