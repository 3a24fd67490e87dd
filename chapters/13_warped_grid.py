# %% [markdown]
# # 13. The warped grid
#
# *Part II. Mirrors the transformed gridlines in the second article
# ([errata](errata.md#the-second-article)).*
#
# A layer of two units takes a point `(x0, x1)` and gives back a point `(h0, h1)`. So it moves
# every point of one plane, the **input space**, to a place in another, the **hidden space**.
# Think of the input space as a checked rubber sheet, with the twenty points painted on it.
#
# ## Three moves
#
# Read `h = sigmoid(W x + b)` from the inside out, and it is three moves, one after another.
#
# 1. Multiply by `W`. As in chapter 04, this stretches, turns or shears the sheet. The origin
#    stays put, and the lines stay straight.
# 2. Add `b`. The whole sheet slides. Each point is now at its two weighted sums, `(z0, z1)`.
# 3. Put each sum through the sigmoid. Zero becomes 0.5. A sum above 4 becomes nearly 1, and one
#    below -4 nearly 0. So the endless sheet is pressed into a square of side 1.
#
# Chapter 12's layer has large weights, and no bias to watch. We shall begin with a gentler one:
#
# ```text
#     [  4  1 ]
# W = [ -1  3 ]    b = (1, 2)
# ```
#
# **Predict, before you read on.** One of the twenty points, which we call P, is at about
# (1.5, -0.3). Work out its first two moves. Then say, with no calculator, where in the square it
# will end: in the middle, in a corner or on an edge? Which one?

# %%
from perceptron_from_scratch import Layer, Matrix, Perceptron, Vector, accuracy, twenty_points
from perceptron_from_scratch import drawing as draw

gentle = Layer(Matrix([[4, 1], [-1, 3]]), bias=Vector([1, 2]))
examples = twenty_points()
P = examples[13].features
line = Perceptron(Vector([1, 1]), bias=-1.6)  # for the film's last frame
score = accuracy(line, [(gentle(x), label) for x, label in examples])

still, moving = draw.figure("A layer warps the plane, in three moves", columns=2)


def draw_stage(stage: float) -> None:
    window, marked = ((-2.5, 2.5), (-1.5, 1.5)), draw.square(Vector([0, -0.75]), 0.5)
    draw.frame(still, ((-2.7, 2.7), (-2.7, 2.7)), "Before: no straight line parts the classes")
    draw.sheet(still, window)
    draw.patch(still, marked)
    draw.points(still, examples)
    draw.tags(still, {"P": P})
    draw.three_moves(moving, gentle, window, stage, examples, marked, {"P": P})
    if stage == 4:
        draw.frame(
            moving, draw.UNIT_SQUARE, f"After: this one gets {score:.0%} right", ("h0", "h1")
        )
        draw.boundary(moving, line)


draw.animate(
    "13_three_moves",
    "A checked sheet with twenty points on it is stretched, slid, and pressed into a square, "
    "where one straight line parts the two classes.",
    draw_stage,
    [*draw.stages(), 4],
    per_second=10,
)

# %% [markdown]
# Watch it three times: once for P, once for the yellow square, and once for the whole sheet. The
# view zooms to keep the sheet in sight, so keep an eye on the numbers along the axes. (The line at
# the end is the next chapter's subject.) Here is P's journey in numbers.

# %%
stretched = gentle.weights @ P
slid = stretched + gentle.bias
pressed = slid.map(gentle.activation)
print(f"x                = {P:.2f}")
print(f"W x              = {stretched:.2f}")
print(f"W x + b          = {slid:.2f}")
print(f"sigmoid(W x + b) = {pressed:.2f}")

# %% [markdown]
# Its first sum is far above 4, so it is pressed against the right edge. Its second is just below
# zero, so it ends a little under halfway up.
#
# ## Why the lines come out S-shaped
#
# The first two moves cannot bend anything. A move that does bend straight lines is called
# **non-linear**, and here all of it is the sigmoid's work.
#
# Take one upright line of the sheet, `x0 = 0`, and walk up it in even steps. After two moves it is
# still straight, but it leans: `z1` rises quickly along it, and `z0` slowly. While `z1` is far
# below zero, `h1` is stuck near 0, so you can only creep along the floor of the square. As `z1`
# passes through zero, `h1` shoots up. Then it is stuck near 1, and you creep along the ceiling.
# Floor, climb, ceiling: that is an S, the sigmoid's own shape. A line that did not lean would stay
# straight.

# %%
walk = [Vector([0, x1]) for x1 in [-3, -2, -1, 0, 1, 2]]
for name, x in zip("ABCDEF", walk):
    print(f"{name}: z = {gentle.weights @ x + gentle.bias:2g}  ->  h = {gentle(x):.2f}")

panels = draw.figure("One line, before the sigmoid and after", columns=2, size=(9, 4.6))


def draw_walk() -> None:
    sums = Layer(gentle.weights, gentle.bias, activation=lambda z: z)
    draw.frame(panels[0], ((-9, 11), (-10, 10)), "After two moves: it leans", ("z0", "z1"))
    draw.frame(panels[1], ((-0.06, 1.06), (-0.06, 1.06)), "After three: an S", ("h0", "h1"))
    for panel, layer in zip(panels, [sums, gentle]):
        draw.origin_lines(panel)
        draw.curve(panel, [[layer(Vector([0, step / 10])) for step in range(-70, 71)]])
        draw.tags(panel, {name: layer(x) for name, x in zip("ABCDEF", walk)})


draw_walk()
draw.show(
    "13_s_shape", "A leaning line becomes an S, along a square's floor, up, and along its top."
)

# %% [markdown]
# ## What is magnified, and what is squashed
#
# Now go back to chapter 12's layer. Its weights are larger, so move 1 throws most of the sheet far
# out, where the sigmoid is almost flat. A unit whose sum is out there is **saturated**: its input
# can change, and its output hardly stirs. Only near its boundary, where the sum is near zero, does
# a small move in `x` make a big move in `h`.
#
# Slide the yellow square about. Where the two boundaries cross, it is huge. On just one of them,
# it is a sliver along an edge. Anywhere else, it shrinks to a speck in a corner.

# %%
hidden = Layer(Matrix([[10, -1], [-1, 10]]), bias=Vector([0, 0]))

nudge = Vector([0.01, 0])
stretches = []
for x0 in [0, 0.25, 0.5, 1]:
    x = Vector([x0, 0])
    moved = hidden(x + nudge) - hidden(x)
    stretches.append(moved[0] / nudge[0])
    print(f"at x0 = {x0:4}: h0 moves {stretches[-1]:.4f} times as far as x0 does")

before, after = draw.figure("One small square, before and after", columns=2)


def draw_square(x0: float, x1: float) -> None:
    draw.frame(before, ((-1.2, 1.2), (-1.2, 1.2)), f"Input space: a square at ({x0:g}, {x1:g})")
    draw.sheet(before, ((-1.2, 1.2), (-1.2, 1.2)), lines=25)
    draw.hidden_boundaries(before, hidden)
    draw.patch(before, draw.square(Vector([x0, x1]), 0.2))
    draw.frame(after, draw.UNIT_SQUARE, "Hidden space", draw.HIDDEN_AXES)
    draw.sheet(after, ((-1.2, 1.2), (-1.2, 1.2)), hidden, lines=25)
    draw.patch(after, draw.square(Vector([x0, x1]), 0.2), hidden)
    draw.dots(after, [hidden(Vector([x0, x1]))], "where its centre lands")


draw.sliders(
    "13_grid",
    "A small square where the hidden boundaries cross fills much of hidden space.",
    draw_square,
    [draw.Slider("x0", -1, 1, 0), draw.Slider("x1", -1, 1, 0)],
)

# %% [markdown]
# ## Aiming the magnifying glass
#
# At `x0 = 0` the weight was 10, yet `h0` moved only 2.5 times as far as `x0`. The sigmoid did the
# rest. Near zero it is almost a straight line, which rises by a quarter of each step:
#
# $$\text{sigmoid}(z) \approx 0.5 + z / 4$$
#
# So we can make a magnifier to order. Take one unit with one input. It should say 0.5 at `x = 2`,
# and there it should move 3 times as far as `x` does. The sigmoid will shrink each step to a
# quarter, so the weight must be 12. The sum must be zero at `x = 2`, so the bias is -24.
# (With two inputs, a unit can ignore one of them by giving it a weight of 0.)

# %%
magnifier = Layer(Matrix([[12]]), bias=Vector([-24]))
for spot in [1.999, 2, 2.001]:
    print(f"x = {spot:.3f}  ->  h = {magnifier(Vector([spot])):.3f}")

# %% [markdown]
# ## Try it
#
# 1. Where does `gentle` send (-2, 1)? And (0, -1)? Predict both, and then print them.
# 2. In the film's cell, add `activation=lambda z: 0.5 + z / 30` to `gentle`, and run it. What
#    happens to the bending?
# 3. In the last cell, change the bias to (5, 0). Where must the square go now, to be magnified?
#
# ## Exercises
#
# Solve the puzzle `lens`, which asks the same of two units, and of steps in every direction.
# `perceptron start DIR` sets up the files.


# %% Answers
def answer_1() -> None:
    """The first has the sums (-6, 7). Both units are saturated, so it lands in the top left
    corner. The second has the sums (0, -1), so it lands halfway across, and about a quarter of the
    way up.
    """
    for start in [Vector([-2, 1]), Vector([0, -1])]:
        print(f"{start:g} -> {gentle.weights @ start + gentle.bias:g} -> {gentle(start):.2f}")


def answer_2() -> None:
    """It vanishes. That activation is a straight line, so move 3 only shrinks the sheet and slides
    it. No line can part the points afterwards, as none could before. The bend is what a hidden
    layer is for.
    """
    straight = Layer(gentle.weights, gentle.bias, activation=lambda z: 0.5 + z / 30)
    steps = [straight(Vector([0, x1 + 1])) - straight(Vector([0, x1])) for x1 in [-3, -1, 1]]
    print("every step up the line x0 = 0 is the same:", *[f"{step:.3f}" for step in steps])


def answer_3() -> None:
    """To about (-0.5, -0.05), where the boundaries now cross. Unit 0's is `10 x0 - x1 + 5 = 0`,
    which lies 0.5 to the left of where it was. A bias aims the magnifying glass.
    """
    shifted = Layer(hidden.weights, bias=Vector([5, 0]))
    for start in [Vector([0, 0]), Vector([-0.5, -0.05])]:
        ratio = (shifted(start + nudge) - shifted(start))[0] / nudge[0]
        print(f"{start:g} lands at {shifted(start):.2f}, and h0 moves {ratio:.2f} times as far")
