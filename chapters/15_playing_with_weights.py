# %% [markdown]
# # 15. Playing with the weights
#
# *Part II. Mirrors the interactive figure in the second article
# ([errata](errata.md#the-second-article)).*
#
# With no bias, the whole warp is set by the four numbers in `W`. By the end of this chapter, you
# should be able to look at them and sketch it.
#
# ## Reading four weights
#
# Take a pencil, and this matrix. Its rows tell you about the input space, and its columns about the
# hidden space.
#
# ```text
#     [ 4  3 ]
# W = [ 0  2 ]
# ```
#
# 1. **Each row gives a boundary.** Draw row 0 as an arrow, (4, 3). Unit 0's boundary runs through
#    the origin, at a right angle to it. Do the same for row 1. These two lines will become the
#    upright cross.
# 2. **The four regions go to the four corners.** On the side that row 0 points to, `h0` is near 1.
#    On the side that row 1 points to, `h1` is. Label each region with its corner.
# 3. **A long row makes a narrow strip.** The sum goes from -2 to 2 across a strip whose width is 4
#    divided by the row's norm. Here that is 0.8 for unit 0, and 2 for unit 1. Whatever its width,
#    the strip will cover three quarters of the square.
# 4. **The columns shape the middle.** Where the boundaries cross, the sigmoid is almost straight,
#    so chapter 04 applies. An F drawn there has its arms along column 0, (4, 0), and its spine
#    along column 1, (3, 2). It leans to the right, and bends as it nears the edges.
#
# A bias slides each boundary without turning it. The lens then magnifies the place where they
# cross, where `W x + b` is zero, and the origin lands at `sigmoid(b)`, nearer to an edge.
#
# Check your sketch against the figure. Then choose other weights, sketch first, and move the
# sliders afterwards.

# %%
from perceptron_from_scratch import (
    Layer,
    Matrix,
    Network,
    Vector,
    accuracy,
    separate,
    twenty_points,
)
from perceptron_from_scratch import drawing as draw

NO_BIAS = Vector([0, 0])
sketched = Layer(Matrix([[4, 3], [0, 2]]), NO_BIAS)
widths = [4 / row.norm() for row in sketched.weights]
print("the strips' widths:", widths)

left, right = draw.figure("Reading four weights", columns=2)


def draw_lens(a: float, b: float, c: float, d: float) -> None:
    draw.lens(left, right, Layer(Matrix([[a, b], [c, d]]), NO_BIAS))


def draw_controls(start: Matrix) -> list[draw.Slider]:
    most = 2 * max(5, *map(abs, [*start[0], *start[1]]))
    places = [(i, j) for i in (0, 1) for j in (0, 1)]
    return [draw.Slider(f"row {i}, column {j}", -most, most, start[i][j], 0.5) for i, j in places]


draw.sliders(
    "15_reading",
    "Two strips cross at a letter F. In hidden space they make an upright cross, and the F leans "
    "to the right.",
    draw_lens,
    draw_controls(sketched.weights),
)

# %% [markdown]
# ## Which warps help?
#
# Here are the twenty points again, with chapter 12's weights and its output unit. The hidden
# space's title says whether any line could part the classes. The input space's says how well our
# own line does, and its tints show which class each input is given.

# %%
W = Matrix([[10, -1], [-1, 10]])
output = Layer(Matrix([[1, 1]]), bias=Vector([-1.2]))
examples = twenty_points()


def separates(hidden: Layer) -> bool:
    return separate([(hidden(x), label) for x, label in examples]).separable


inputs, sees = draw.figure("Move the hidden weights", columns=2)


def draw_weights(a: float, b: float, c: float, d: float) -> None:
    hidden, window = Layer(Matrix([[a, b], [c, d]]), NO_BIAS), ((-2.5, 2.5), (-2.5, 2.5))
    network = Network([hidden, output])
    verdict = "separable" if separates(hidden) else "not separable"
    draw.frame(inputs, window, f"Input space: accuracy {accuracy(network, examples):.0%}")
    draw.regions(inputs, network, samples=50)
    draw.points(inputs, examples)
    draw.grid(inputs, window, lines=21)
    draw.hidden_boundaries(inputs, hidden)
    draw.hidden_space(sees, hidden, examples, f"Hidden space: {verdict}")
    draw.half_planes(sees, draw.output_line(network))
    draw.boundary(sees, draw.output_line(network))
    draw.grid(sees, window, hidden, lines=21, samples=50)


draw.sliders(
    "15_sliders",
    "Input space beside hidden space, which the four hidden weights bend.",
    draw_weights,
    draw_controls(W),
)

# %% [markdown]
# ## Larger weights
#
# Multiplying all four weights by the same number leaves both boundaries where they are, and narrows
# the strips. The sigmoid acts more like a step, and the lens gets stronger.

# %%
scaled = {factor: Layer(factor * W, NO_BIAS) for factor in [0.05, 0.3, 1, 1.5]}
results = {}
for factor, hidden in scaled.items():
    separable, score = separates(hidden), accuracy(Network([hidden, output]), examples)
    results[factor] = (separable, score)
    print(f"{factor:4} times the weights: separable {separable!s:5}  accuracy {score:.0%}")

strongest = Network([scaled[1.5], output])
missed = [scaled[1.5](x) for x, label in examples if strongest.predict(x) != label]

panels = draw.figure("Larger weights, stronger lens", columns=4)
for panel, factor in zip(panels, scaled):
    draw.hidden_space(panel, scaled[factor], examples, f"{factor} times W", compact=True)
    draw.grid(panel, ((-2.5, 2.5), (-1.5, 1.5)), scaled[factor], lines=21)
    draw.boundary(panel, draw.output_line(strongest), "our output unit's line")
draw.ring(panels[-1], missed, "wrong")
draw.show(
    "15_larger_weights", "As the weights grow, a small flat grid swells and presses into the rim."
)

# %% [markdown]
# Shrunk to a twentieth, our `W` keeps to the middle of the sigmoid, and bends the grid too little
# to make the points separable. Stronger is not always better, though. In the last panel the hidden
# space is still separable, but a point has crossed our line.
#
# It is the bend that counts, and not the size of the weights. Small weights can do it too, if only
# by a hair, when a bias moves the points to where the sigmoid curves.

# %%
faint = Layer(Matrix([[0.12, -0.25], [0.13, -0.21]]), bias=Vector([-1, 0]))
print("small weights, with a bias: separable", separates(faint))

# %% [markdown]
# ## Other weights, the same answers
#
# Change the signs of one unit's weights and bias. Its boundary stays where it was, and its yes and
# no change sides. Where it said `h` it now says `1 - h` (chapter 11), so hidden space is flipped
# over. Nothing has been lost, and the output unit can make up for it.
#
# Try that with one input and one hidden unit, whose sum is `2 x + 1`. Say that the output unit's
# sum is `3 h - 1`. Turn the hidden unit round, and call its new output `g`. Then `h` is `1 - g`, so
# the sum that we need is:
#
# $$3 (1 - g) - 1 = -3 g + 2$$

# %%
plain = Network([Layer(Matrix([[2]]), Vector([1])), Layer(Matrix([[3]]), Vector([-1]))])
flipped = Network([Layer(Matrix([[-2]]), Vector([-1])), Layer(Matrix([[-3]]), Vector([2]))])
for spot in [Vector([-1]), Vector([0]), Vector([2])]:
    print(f"x = {spot:2g}: {plain(spot):.4f} and {flipped(spot):.4f}")

last = flipped.layers[1]
print(f"the new output unit has the weights {last.weights[0]:g}, and the bias {last.bias[0]:g}")

# %% [markdown]
# ## Try it
#
# 1. Sketch what these do to the F, and then set the first figure's sliders:
#    `[[0, -3], [3, 0]]`, `[[-6, 0], [0, 1]]` and `[[2, 2], [2, 2]]`.
# 2. Now go the other way. Which weights give the F a half turn, with both strips 0.5 wide?
# 3. In the second figure, find quite different weights that also make the hidden space separable.
#
# ## Exercises
#
# Solve the puzzle `mirrored`, which turns both hidden units round. `perceptron start DIR` sets up
# the files.


# %% Answers
def answer_1() -> None:
    """The first has the columns (0, 3) and (-3, 0), so the arms point up and the spine left: a
    quarter turn. The second is a mirror. Its first strip is narrow and its second very wide, so the
    F comes out broad and squat. In the third the two units always agree, so `h0` equals `h1`, and
    the plane collapses onto the square's diagonal. That layer knows no more than one unit does.
    Any two parallel rows flatten the plane so, but unequal ones leave a curve, not a straight line.
    """
    three = [Matrix([[0, -3], [3, 0]]), Matrix([[-6, 0], [0, 1]]), Matrix([[2, 2], [2, 2]])]
    panels = draw.figure("Three warps", columns=2, rows=3, size=(8.5, 12))
    for before, after, weights in zip(panels[::2], panels[1::2], three):
        draw.lens(before, after, Layer(weights, NO_BIAS))
    draw.show("15_answer", "The F is turned, then mirrored and squashed, then lost in a diagonal.")


def answer_2() -> None:
    """After a half turn the arms point left and the spine down, so the columns lie along (-1, 0)
    and (0, -1). A strip 0.5 wide needs a norm of 8. So `W` is `[[-8, 0], [0, -8]]`.
    """
    half_turn = Layer(Matrix([[-8, 0], [0, -8]]), NO_BIAS)
    for place in [Vector([0.25, 0]), Vector([0, 0.25])]:
        print(f"the strip's edge at {place:g} lands at {half_turn(place):.2f}")


def answer_3() -> None:
    """There are many. Keep the boundaries near the two axes, where the classes meet, and the strips
    narrow. These weights swap the two units' jobs, and turn both round, so that class 1 gathers
    near (0, 0). The output unit would need a new line, but one exists.
    """
    print("separable:", separates(Layer(Matrix([[0, -8], [-20, 0]]), NO_BIAS)))
