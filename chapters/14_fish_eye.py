# %% [markdown]
# # 14. The fish-eye
#
# *Part II. Mirrors the data in the transformed space in the second article
# ([errata](errata.md#the-second-article)).*
#
# Chapter 12 left us a puzzle: how can one straight line sort points that no straight line
# separates? Send the twenty points through that chapter's hidden layer. This is what the output
# unit sees. It never meets `x0` and `x1`; to it, `h0` and `h1` are the features.

# %%
from perceptron_from_scratch import (
    Layer,
    Matrix,
    Perceptron,
    Vector,
    accuracy,
    logic_gate,
    separate,
    twenty_points,
)
from perceptron_from_scratch import drawing as draw

hidden = Layer(Matrix([[10, -1], [-1, 10]]), bias=Vector([0, 0]))
examples = twenty_points()
seen = [(hidden(x), label) for x, label in examples]
line = Perceptron(Vector([1, 1]), bias=-1.2)

followed = {"A": examples[5].features, "B": examples[10].features, "C": examples[15].features}
for name, x in followed.items():
    print(f"{name}: x = {x:5.2f}  ->  h = {hidden(x):.2f}")
print("separable in input space: ", separate(examples).separable)
print("separable in hidden space:", separate(seen).separable)
print(f"there, the line gets {accuracy(line, seen):.0%} right")

before, after = draw.figure("The hidden layer is a fish-eye lens", columns=2)
draw.frame(before, ((-2.4, 2.4), (-2.4, 2.4)), "Input space: no line parts the classes")
draw.points(before, examples)
draw.tags(before, followed)
draw.hidden_space(after, hidden, examples, "Hidden space: now a line does")
draw.tags(after, {name: hidden(x) for name, x in followed.items()})
draw.strips(before, after, hidden)
draw.boundary(after, line, "the output unit's line")
draw.show(
    "14_fish_eye",
    "Two thin strips cross among twenty points. In hidden space the strips fill most of a square, "
    "and a line parts the classes.",
)

# %% [markdown]
# **The points have become separable.** Class 1 has gathered towards the corner (1, 1), where both
# units say yes. Follow three things from one picture to the other.
#
# - **The dashed boundaries become an upright cross.** Along unit 0's boundary its sum is zero, so
#   `h0` is 0.5 all the way. Likewise `h1` is 0.5 along the other.
# - **The thin strips fill most of the square.** Each is where one unit's sum lies between -2 and 2.
#   Everything outside them both is crowded into the four white corners.
# - **Close neighbours are pulled apart.** A, B and C huddle round the origin, and land far from
#   one another.
#
# So the layer acts like a **fish-eye lens**. It enlarges the places where the close calls are, and
# shrinks those where the answer is plain.
#
# ## XOR, undone
#
# Part I ended with four points that no line could part. We got round them with an OR, a NAND and an
# AND. Now we can watch why that worked. Make a hidden layer of a soft OR, which is low only at
# (0, 0), and a soft NAND, which is low only at (1, 1).

# %%
gates = Layer(Matrix([[3, 5], [-5, -3]]), bias=Vector([-2, 6]))
xor = logic_gate("XOR")
for name, (x, label) in zip("JKLM", xor):
    sums = gates.weights @ x + gates.bias
    print(f"{name}, label {label}: x = {x:g}  ->  z = {sums:2g}  ->  h = {gates(x):.2f}")

both = Perceptron(Vector([1, 1]), bias=-1.3)  # an AND
score = accuracy(both, [(gates(x), label) for x, label in xor])
print(f"one line in hidden space gets {score:.0%} right")

[panel] = draw.figure("XOR, undone", size=(6.2, 5.8))


def draw_stage(stage: float) -> None:
    corners = {name: x for name, (x, _) in zip("JKLM", xor)}
    draw.three_moves(panel, gates, ((0, 1), (0, 1)), stage, xor, named=corners, lines=9)
    if stage == 4:
        draw.frame(panel, draw.UNIT_SQUARE, f"One line gets {score:.0%} right", ("h0", "h1"))
        draw.half_planes(panel, both)
        draw.boundary(panel, both)


draw.animate(
    "14_xor",
    "XOR's square is drawn out into a long diamond, which the sigmoid bends round a corner. The "
    "two ends are left behind, and a line cuts off the middle.",
    draw_stage,
    [*draw.stages([7, 3, 8]), 4],
    per_second=8,
)

# %% [markdown]
# The matrix turns the square, and draws it out into a long diamond, with class 0 (J and M) at its
# tips. The bias slides it upwards. So far no line can help: class 1 still lies between the tips.
# Then the sigmoid presses the diamond into the corner of the square, and it bends like a boomerang.
# Class 1 is at the elbow, and one straight cut takes the elbow off.

# %% [markdown]
# ## Undoing it yourself
#
# The square need not be square. Put class 1 at (1, 0) and (4, 1), and class 0 at (3, 0) and (2, 1).
# Sketch them, and rule the diagonal that joins class 1.
#
# 1. Find a sum that is 0 all along that diagonal, as in chapter 07 (your `line_through` does it).
#    It runs along (3, 1), so take the weights (1, -3), and the bias -1: `s = x0 - 3 x1 - 1`.
# 2. At the corners of class 0, `s` is 2 and -2. In a parallelogram they are always equal and
#    opposite, but their size depends on its size. So ask `weighted_sum` for the first of them, and
#    divide both the weights and the bias by it. The new sum, `t = 0.5 x0 - 1.5 x1 - 0.5`, is 1 and
#    -1 there, however small the shape was.
# 3. Cut off each of those corners halfway, with the sums `0.5 - t` and `0.5 + t`. Both say yes only
#    near the diagonal. To get a unit's weights and bias, write its sum out in full. If `t` is
#    `w . x + b`, then `0.5 - t` is `-w . x + (0.5 - b)`.
# 4. At a corner those sums are as small as 0.5, where a sigmoid is far from sure. It needs about 5.
#    So multiply the weights and the biases by 10. The lines stay where they are.
# 5. `h0 + h1` is now nearly 2 for class 1, and nearly 1 for class 0. So the output unit's sum can
#    be `h0 + h1 - 1.5`. That is only 0.5 from zero too, and needs the same cure.

# %%
w, b = Vector([0.5, -1.5]), -0.5  # those of t
cuts = Layer(10 * Matrix([-w, w]), bias=10 * Vector([0.5 - b, 0.5 + b]))
sure = Layer(10 * Matrix([[1, 1]]), bias=10 * Vector([-1.5]))
leaning = [Vector([1, 0]), Vector([3, 0]), Vector([4, 1]), Vector([2, 1])]
for corner in leaning:
    print(f"x = {corner:g}  ->  h = {cuts(corner):.2f}  ->  p = {sure(cuts(corner))[0]:.2f}")

# %% [markdown]
# ## Try it
#
# 1. Which of the twenty points lands nearest to the centre of the square? Why that one?
# 2. Find another line that parts the twenty in hidden space. Read two points on it from the figure,
#    work out its weights and bias, and put them into `line` in the first cell.
# 3. Set the bias of `gates` to (0, 0), and run the film again. Why does no elbow form?
#
# ## Exercises
#
# Solve the puzzle `unfold_xor`, which does this for any parallelogram. `Network([cuts, sure])`
# joins two layers into a network, and `Matrix([u, v])` has two Vectors as its rows.
# `perceptron start DIR` sets up the files.


# %% Answers
def answer_1() -> None:
    """A point lands near the centre only if both weighted sums are near zero, so it must be near
    both boundaries. They cross at the origin, and A is the point nearest to that. Even it is thrown
    most of the way to an edge.
    """
    centre = Vector([0.5, 0.5])
    nearest = min((x for x, _ in examples), key=lambda x: (hidden(x) - centre).norm())
    print(f"x = {nearest:.2f} lands at h = {hidden(nearest):.2f}")


def answer_2() -> None:
    """Take (0.1, 1) and (1, 0.4), say. From one to the other is (0.9, -0.6). The weights are at a
    right angle to that, and point into class 1: (0.6, 0.9). At either point `w . h` is 0.96, so the
    bias is -0.96.
    """
    ruler = Perceptron(Vector([0.6, 0.9]), bias=-0.96)
    print(f"accuracy in hidden space: {accuracy(ruler, seen):.0%}")


def answer_3() -> None:
    """Unslid, it runs from the origin down and to the right, where both units saturate together. So
    it is pressed straight into the corner (1, 0), with three of the points nearly on top of one
    another. The bias is what lays the diamond across a corner, so that it bends there.
    """
    unslid = Layer(gates.weights, bias=Vector([0, 0]))
    for x, label in xor:
        print(f"{x:g} -> {unslid(x):.2f}   label {label}")
