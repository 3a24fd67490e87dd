# %% [markdown]
# # 18. Pulling the line back
#
# *Part II. Mirrors the inversion of the hidden layer in "Seeing Like A Perceptron".*
#
# What does that straight line look like back in input space? To find out, we run the hidden
# layer backwards. It did three things: multiplied by `W`, added `b`, and applied the sigmoid.
# We undo them in the opposite order.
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
    evenly_spaced,
    invert_layer,
    logit,
    relu,
    sigmoid,
    step,
    twenty_points,
)
from perceptron_from_scratch import drawing as draw

print(f"sigmoid(2) = {sigmoid(2):.4f}, and the logit of that = {logit(sigmoid(2)):.4f}")

# %% [markdown]
# ## Undoing the matrix
#
# The **inverse** of `W`, written with a raised -1, is the matrix that takes `W x` back to `x`.
# For a 2 x 2 matrix there is a recipe. Swap the two entries on the falling diagonal, change the
# signs of the other two, and divide all four by a number called the **determinant**:
#
# ```text
#     [ a  b ]                                      [  d  -b ]
# W = [ c  d ]    determinant = a d - b c    W^-1 = [ -c   a ] / determinant
# ```
#
# (These four letters are only the entries; this `b` is not the bias.)
#
# If the determinant is zero, the matrix is **singular**. It flattens the plane onto a line or a
# point, so that many inputs share one output, and there is no way back.
#
# Source: `Matrix.determinant`, `Matrix.inverse`

# %%
W = Matrix([[10, -1], [-1, 10]])
print("determinant:", W.determinant())
print(f"inverse: {W.inverse():.4f}")
print(f"(3, 4), there and back: {W.inverse() @ (W @ Vector([3, 4])):.4f}")
print("determinant of [[1, 2], [2, 4]]:", Matrix([[1, 2], [2, 4]]).determinant())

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
# Now pick some points on the line `h0 + h1 = 1.2`, and carry each one back. As a check, send it
# forwards through the whole network, which should be exactly undecided.

# %%
hidden = Layer(W, bias=Vector([0, 0]))
network = Network([hidden, Layer(Matrix([[1, 1]]), bias=Vector([-1.2]))])

on_line = [Vector([h0, 1.2 - h0]) for h0 in evenly_spaced(0.201, 0.999, 5)]
pulled_back = [invert_layer(hidden, h) for h in on_line]
for h, x in zip(on_line, pulled_back):
    print(f"h = {h:.3f}  ->  x = {x:.3f}   p = {network(x)[0]:.6f}")

# %% [markdown]
# Those five points span almost the whole line, yet they all land near the origin. The long arms
# of the curve are squeezed into the line's very tips. So `decision_curve`, which draws the whole
# thing, crowds its points towards the tips. Where they are too close to an edge for `logit`, it
# hands them to a helper that takes more care.
#
# Source: `decision_curve`
#
# *The article takes 100,000 even steps in `h0`. A fifth of them fall where the logit does not
# exist, and the rest stop short of the window's edges.*
#
# Read the figure from left to right, in the order of the steps: the line, then its logits, and
# then the input space.

# %%
WINDOW = ((-2.5, 2.5), (-1.5, 1.5))
pieces = decision_curve(network, WINDOW)
print(f"the curve enters at {pieces[0][0]:.4f} and leaves at {pieces[0][-1]:.4f}")

wide = decision_curve(network, ((-3, 3), (-3, 3)))
left, middle, right = draw.figure("One boundary, carried back step by step", columns=3)
draw.hidden_space(left, hidden, twenty_points(), "1. Take the line in hidden space", compact=True)
draw.boundary(left, draw.output_line(network), "p = 0.5")
draw.dots(left, on_line, "the five points")

draw.frame(middle, ((-25, 25), (-25, 25)), "2. Undo the sigmoid: it bends", ("z0", "z1"))
draw.points(middle, [(W @ x, label) for x, label in twenty_points()])
draw.curve(middle, [[W @ x for x in piece] for piece in wide])
draw.dots(middle, [h.map(logit) for h in on_line])

draw.frame(right, ((-2.5, 2.5), (-2.5, 2.5)), "3. Undo the weights: input space")
draw.points(right, twenty_points())
draw.hidden_boundaries(right, hidden)
draw.curve(right, wide)
draw.dots(right, pulled_back)
draw.show(
    "18_pulled_back",
    "The logit bends the straight line round a corner, and the inverse shrinks and slants it.",
)

# %% [markdown]
# The curve runs beside one hidden boundary, turns the corner, and runs beside the other. No
# unit drew that curve. It is a straight line, seen from the other side of the lens.
#
# ## Try it
#
# 1. Call `invert_layer(hidden, hidden(Vector([5, 0])))`, and read the error. What did rounding
#    do?
# 2. Why can a layer with step or ReLU activation never be undone?
#
# ## Exercises
#
# Write `logit`, `Matrix.determinant`, `Matrix.inverse` and `invert_layer` yourself.
# `perceptron start DIR` sets up the files.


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
    """Each gives the same output for many different sums: the step for all positive ones, and
    both of them for all negative ones. From an output of 0, nothing can tell which sum it was.
    (ReLU can be undone where its output is above 0, but not as a whole.)
    """
    print("step:", [step(z) for z in [-1, -2, -30]], "  relu:", [relu(z) for z in [-1, -2, -30]])
