# %% [markdown]
# # 18. Pulling the line back
#
# *Part II. Mirrors the inversion of the hidden layer in the second article
# ([errata](errata.md#the-second-article)).*
#
# The last chapter found the curve by trying a great many inputs. But if it is only a straight line
# seen through a warp, we should be able to get it exactly, by running the warp backwards. The layer
# made three moves: it multiplied by `W`, added `b`, and applied the sigmoid. We undo them in the
# opposite order.
#
# ## Undoing the sigmoid
#
# Solve `p = 1 / (1 + exp(-z))` for `z`. First, `1 - p` is `exp(-z) / (1 + exp(-z))`. Divide `p` by
# that, and the bottoms cancel: `p / (1 - p)` is `1 / exp(-z)`, which is `exp(z)`. Then the
# **natural logarithm**, ln, undoes `exp`; Python calls it `log`. The result is named the
# **logit**:
#
# $$\text{logit}(p) = \ln(\frac{p}{1 - p})$$
#
# It exists only for `p` strictly between 0 and 1, since a sigmoid gives nothing else.
#
# Source: `logit`

# %%
from perceptron_from_scratch import (
    Layer,
    Matrix,
    Network,
    Vector,
    decision_curve,
    invert_layer,
    logit,
    relu,
    sigmoid,
    twenty_points,
)
from perceptron_from_scratch import drawing as draw

print(f"sigmoid(2) = {sigmoid(2):.4f}, and the logit of that = {logit(sigmoid(2)):.4f}")

# %% [markdown]
# ## The determinant is an area
#
# Can the matrix be undone? That depends on what it does to areas. It sends the square with corners
# (0, 0) and (1, 1) to a slanted tile, whose sides are its two columns (chapter 04). Every other
# square of the grid becomes a copy of that tile. So all areas grow by one factor, the tile's area,
# which is called the **determinant**:
#
# ```text
#     [ a  b ]
# W = [ c  d ]    determinant = a d - b c
# ```
#
# (These four letters are only the entries; this `b` is not the bias.)
#
# To see why, box the tile in, as the dashed lines do. The box has an area of `(a + b)(c + d)`. Take
# away two triangles that make `a c` between them, two that make `b d`, and two rectangles of `b c`
# each. What is left is `a d - b c`. In the figure, that is 12 - 3 - 2 - 2 = 5.
#
# Source: `Matrix.determinant`
#
# Now raise `b`, and watch one column swing towards the other. At 6 they line up, and the tile has
# no area. Beyond that they have swapped sides: the plane is mirrored, and the determinant is
# negative.

# %%
for m in [Matrix([[3, 1], [1, 2]]), Matrix([[3, 6], [1, 2]]), Matrix([[3, 7], [1, 2]])]:
    print(f"the determinant of {m} is {m.determinant()}")

[panel] = draw.figure("The determinant is the area of one tile", size=(7.5, 4.6))


def draw_tile(a: float, b: float, c: float, d: float) -> None:
    draw.tile(panel, Matrix([[a, b], [c, d]]), ((-1.2, 10.2), (-1, 4.4)))


draw.sliders(
    "18_determinant",
    "A square of area 1 becomes a slanted tile of area 5, which sits in a box of 4 by 3.",
    draw_tile,
    [
        draw.Slider("a", -1, 4, 3, step=0.5),
        draw.Slider("b", -1, 7, 1, step=0.5),
        draw.Slider("c", -1, 2, 1, step=0.5),
        draw.Slider("d", -1, 3, 2, step=0.5),
    ],
)

# %% [markdown]
# ## Undoing the matrix
#
# If the determinant is zero, the matrix is **singular**. It flattens the plane onto a line or a
# point, so that many inputs share one output, and there is no way back.
#
# Any other matrix has an **inverse**, written with a raised -1, which takes `W x` back to `x`. For
# a 2 x 2 matrix there is a recipe. Swap the two entries on the falling diagonal, change the signs
# of the other two, and divide all four by the determinant:
#
# ```text
#        [  d  -b ]
# W^-1 = [ -c   a ] / determinant
# ```
#
# Source: `Matrix.inverse`
#
# (Skip `without_rounding`, and read `cancels` as "are equal". They guard against rounding error.)

# %%
W = Matrix([[10, -1], [-1, 10]])
print("determinant:", W.determinant())
print(f"inverse: {W.inverse():.4f}")
print(f"(3, 4), there and back: {W.inverse() @ (W @ Vector([3, 4])):.4f}")

# %% [markdown]
# ## Undoing the layer
#
# Take the logit of each output, subtract the biases, and multiply by the inverse. That is
# `invert_layer`:
#
# $$x = W^{-1} (\text{logit}(h) - b)$$
#
# Source: `invert_layer`
#
# Now pick five points on the line `h0 + h1 = 1.2`, and carry each one back. As a check, send it
# forwards through the whole network, which should be exactly undecided.

# %%
hidden = Layer(W, bias=Vector([0, 0]))
network = Network([hidden, Layer(Matrix([[1, 1]]), bias=Vector([-1.2]))])

on_line = {name: Vector([h0, 1.2 - h0]) for name, h0 in zip("ABCDE", [0.21, 0.3, 0.6, 0.9, 0.99])}
pulled_back = {name: invert_layer(hidden, h) for name, h in on_line.items()}
for name, x in pulled_back.items():
    print(f"{name}: h = {on_line[name]:.2f}  ->  x = {x:5.2f}   p = {network(x)[0]:.6f}")

panels = draw.figure("One boundary, carried back step by step", columns=3)


def draw_steps() -> None:
    near = ((-0.6, 0.6), (-0.6, 0.6))
    sums = Layer(hidden.weights, hidden.bias, activation=lambda z: z)
    draw.frame(panels[0], draw.UNIT_SQUARE, "Take the line in hidden space", ("h0", "h1"))
    draw.frame(panels[1], ((-7, 7), (-7, 7)), "Undo the sigmoid: it bends", ("z0", "z1"))
    draw.frame(panels[2], ((-0.65, 0.65), (-0.65, 0.65)), "Undo the weights: input space")
    pieces = decision_curve(network, near)
    for panel, layer in zip(panels, [hidden, sums, None]):
        move = layer or Vector
        draw.sheet(panel, near, layer, lines=13)
        draw.curve(panel, [[move(x) for x in piece] for piece in pieces], "p = 0.5")
        draw.tags(panel, {name: move(x) for name, x in pulled_back.items()})


draw_steps()
draw.show(
    "18_steps",
    "Five points lie on a straight line in the bent sheet. As the sheet is flattened, the line "
    "bends round a corner.",
)

# %% [markdown]
# As the sheet comes straight, the line has to bend.
#
# ## The whole curve
#
# A to E span almost all of the line, yet they land close to the origin. The rest of the curve, out
# to any distance, is squeezed into the line's two tips. The library's `decision_curve` carries back
# as many points as a smooth picture needs, with extra care at the tips. You need not read it.

# %%
WINDOW = ((-2.5, 2.5), (-1.5, 1.5))
pieces = decision_curve(network, WINDOW)
ends = [end for piece in pieces for end in (piece[0], piece[-1])]
for end in ends:
    print(f"the curve ends at x = {end:.3f}, where the sums are {W @ end:.3f}")
print(f"logit(0.2) = {logit(0.2):.3f}")

[panel] = draw.figure("The straight line, seen from input space", size=(9.5, 6.6))
draw.frame(panel, WINDOW)
draw.regions(panel, network, outline=False, samples=150)
draw.hidden_boundaries(panel, hidden)
draw.curve(panel, pieces, "the network's boundary, p = 0.5")
draw.points(panel, twenty_points())
draw.dots(panel, pulled_back.values(), "A to E")
for end in ends:
    draw.note(panel, end - Vector([0.55, 0.25]), f"along this arm,\nh = {hidden(end):.1f}")
draw.show(
    "18_pulled_back",
    "The network's boundary comes down beside one hidden boundary, turns a smooth corner, and runs "
    "off beside the other. All of class 1 is inside it.",
)

# %% [markdown]
# The curve comes down beside one hidden boundary, turns the corner, and runs off beside the other.
# "A blend of two lines" cannot say why it keeps its distance from them, or how far. The straight
# line can. It meets the top of the square at `h0 = 0.2`. High up in the input space, `h1` is all
# but 1, and so the curve is where unit 0's sum is `logit(0.2)`. That is a line parallel to the
# unit's boundary, on its "no" side. **Each place where the line meets an edge of the square is one
# straight arm of the curve.**

# %% [markdown]
# ## Finding the weights from the outputs
#
# The logit can give away a unit's weights, too. Here is all that we know of one sigmoid unit:
#
# | Input | Output | Its logit, `z` |
# |---|---|---|
# | (1, 1) | 0.119 | -2 |
# | (2, 1) | 0.5 | 0 |
# | (4, 3) | 0.881 | 2 |
#
# Compare each later row with the first, and the bias drops out. The step (1, 0) added 2 to `z`, so
# `w0` is 2. The step (3, 2) added 4. Going across accounts for 6, so going up took away 2, and `w1`
# is -1. Then `w . x` is 1 in the first row, where `z` is -2, and so the bias is -3.
#
# It was luck that one step ran along an axis. Matrices need no luck:
#
# 1. Make the two steps the *columns* of a matrix `S`. Take care: `Matrix([u, v])` makes `u` and
#    `v` its rows. Its `transpose()` turns those into columns.
# 2. Make what each step added the columns of a matrix `A`. It has a row for each unit.
# 3. `W` sends each column of `S` to that column of `A`, so `W @ S` is `A`.
# 4. Put `@ S.inverse()` after both. On the left it undoes `S`, so `W` is `A @ S.inverse()`.
# 5. The bias is whatever `W @ x` still lacks, to make `z`.

# %%
x_a, x_b, x_c = Vector([1, 1]), Vector([2, 1]), Vector([4, 3])
z_a, z_b, z_c = Vector([-2]), Vector([0]), Vector([2])
steps = Matrix([x_b - x_a, x_c - x_a]).transpose()
added = Matrix([z_b - z_a, z_c - z_a]).transpose()
found = added @ steps.inverse()
print(f"S = {steps:g}, A = {added:g}, W = {found:g}")
print(f"bias = {z_a - found @ x_a:g}")

# %% [markdown]
# With two units, each output is a Vector of two entries, and `h.map(logit)` gives both sums. So a
# step adds two numbers, and `A` has two rows. Nothing else changes.

# %% [markdown]
# ## Try it
#
# 1. Send (5, 0) through `hidden`, and try to bring it back with `invert_layer`. This is meant to
#    fail. What did rounding do?
# 2. Predict where the arms go if the output unit's bias is -1.5. Then change it in `network`, and
#    run the last two cells. (A to E stay on the old curve.)
# 3. Why could our layer not be undone if it used the step, or ReLU? Could a wider ReLU layer be?
#
# ## Exercises
#
# Write `logit`, `Matrix.determinant`, `Matrix.inverse` and `invert_layer` yourself, and solve the
# puzzle `recover_layer`. `perceptron start DIR` sets up the files.


# %% Answers
def answer_1() -> None:
    """Unit 0's weighted sum is 50. Its sigmoid is so close to 1 that the computer stores
    exactly 1, as it would for 40 or for 400. Which of them it was is lost, and `logit` says so.
    """
    try:
        invert_layer(hidden, hidden(Vector([5, 0])))
    except ValueError as error:
        print(error)


def answer_2() -> None:
    """The line `h0 + h1 = 1.5` meets the edges at (0.5, 1) and (1, 0.5), and `logit(0.5)` is 0. So
    far out, the arms lie right on the hidden boundaries.
    """
    stricter = Network([hidden, Layer(Matrix([[1, 1]]), bias=Vector([-1.5]))])
    [curve] = decision_curve(stricter, WINDOW)
    for end in [curve[0], curve[-1]]:
        print(f"at x = {end:.2f}, h = {hidden(end):.2f}")


def answer_3() -> None:
    """Both give 0 for every negative sum, so with only two units, many inputs share one output. But
    a second ReLU unit, facing the other way, keeps just what the first one loses: `relu(z) -
    relu(-z)` is `z`. So a layer with two such pairs can be undone.
    """
    print("relu:", [relu(z) for z in [-1, -2, -30]])
    wide = Layer(Matrix([[1, 0], [-1, 0], [0, 1], [0, -1]]), Vector([0] * 4), activation=relu)
    h = wide(Vector([-3, 2]))
    print(f"(-3, 2) -> {h:g} -> {Vector([h[0] - h[1], h[2] - h[3]]):g}")
