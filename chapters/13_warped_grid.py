# %% [markdown]
# # 13. The warped grid
#
# *Part II. Mirrors the transformed gridlines in "Seeing Like A Perceptron".*
#
# The hidden layer takes a point `(x0, x1)` and gives back a point `(h0, h1)`. So we can think
# of it as moving every point of one plane, the **input space**, to a place in another, the
# **hidden space**.
#
# To see the whole move at once, rule a grid on the input space, as if on a rubber sheet, and
# send every line of it through the layer.

# %%
from perceptron_from_scratch import Layer, Matrix, Vector
from perceptron_from_scratch import drawing as draw

hidden = Layer(Matrix([[10, -1], [-1, 10]]), bias=Vector([0, 0]))
WINDOW = ((-2.5, 2.5), (-1.5, 1.5))

before, after = draw.figure("The hidden layer warps the plane", columns=2)
draw.frame(before, WINDOW, "Input space")
draw.grid(before, WINDOW, lines=51)
draw.frame(after, draw.UNIT_SQUARE, "Hidden space", draw.HIDDEN_AXES)
draw.grid(after, WINDOW, hidden, lines=51)
draw.show(
    "13_grid", "An even grid becomes a square of curves, open in the middle and dense at the rim."
)

# %% [markdown]
# Three things have happened.
#
# - **Everything fits in a square.** A sigmoid's output lies between 0 and 1, so the whole
#   endless plane lands inside a square of side 1. The origin lands at its centre.
# - **The middle is magnified.** Near a unit's boundary its sigmoid is steep, so a small move in
#   `x` makes a big move in `h`.
# - **The rest is squashed against the edges.** Far from the boundary the sigmoid is almost
#   flat. We say that the unit is **saturated**.
#
# We can measure this. Take the same small step to the right from several places, and see how
# far its image moves.

# %%
print(f"the origin lands at {hidden(Vector([0, 0])):g}")

nudge = Vector([0.01, 0])
stretches = []
for x0 in [0, 0.25, 0.5, 1]:
    x = Vector([x0, 0])
    moved = hidden(x + nudge) - hidden(x)
    stretches.append(moved[0] / nudge[0])
    print(f"at x0 = {x0:4}: h0 moves {stretches[-1]:.4f} times as far as x0 does")

# %% [markdown]
# The weights alone would have kept the lines straight, and only stretched and slanted them. All
# of the bending is the sigmoid's work. A move that bends straight lines is called
# **non-linear**.
#
# ## Try it
#
# 1. Add `activation=lambda z: 0.5 + z / 60` to the layer. What happens to the bending?
# 2. Change the bias to (5, 0). Which part of the input space is magnified now?
#
# ## Exercises
#
# This chapter has no coding exercise.


# %% Answers
def answer_1() -> None:
    """It vanishes. That activation is a straight line, so the grid is only scaled and slanted,
    and a step has the same effect everywhere. Such a layer could never make the points
    separable: the bend is what a hidden layer is for.
    """
    straight = Layer(hidden.weights, hidden.bias, activation=lambda z: 0.5 + z / 60)
    starts = [Vector([x0, 0]) for x0 in [0, 0.25, 0.5, 1]]
    ratios = [(straight(x + nudge) - straight(x))[0] / nudge[0] for x in starts]
    print("h0 moves", [round(ratio, 4) for ratio in ratios], "times as far as x0")


def answer_2() -> None:
    """The magnified strip follows the unit's boundary. Unit 0's is now `10 x0 - x1 + 5 = 0`,
    half a unit to the left of where it was. Unit 1's strip has not moved.
    """
    shifted = Layer(hidden.weights, bias=Vector([5, 0]))
    starts = [Vector([x0, 0]) for x0 in [-1, -0.5, 0, 0.5]]
    ratios = [(shifted(x + nudge) - shifted(x))[0] / nudge[0] for x in starts]
    for start, ratio in zip(starts, ratios):
        print(f"at x0 = {start[0]:4}: h0 moves {ratio:.4f} times as far")
