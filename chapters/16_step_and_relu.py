# %% [markdown]
# # 16. Other activations
#
# *Part II. Mirrors the comparison with step activation in the second article
# ([errata](errata.md#the-second-article)).*
#
# Does the lens need the sigmoid? Keep the weights, and put the step back in. Each hidden unit
# now gives only 0 or 1, so the whole plane collapses onto four points: the corners of the
# square. The output unit is told which corner a point went to, and nothing more.

# %%
from perceptron_from_scratch import Layer, Matrix, Vector, relu, separate, step, twenty_points
from perceptron_from_scratch import drawing as draw

W, b = Matrix([[10, -1], [-1, 10]]), Vector([0, 0])
examples = twenty_points()
stepped = Layer(W, b, activation=step)

counts = {Vector([h0, h1]): [0, 0] for h0 in (0, 1) for h1 in (0, 1)}
for x, label in examples:
    counts[stepped(x)][label] += 1
for corner, (zeros, ones) in counts.items():
    print(f"corner {corner:g}: {zeros} of class 0, {ones} of class 1")

best = sum(max(pair) for pair in counts.values())
print(f"the best that any output unit can do: {best} of {len(examples)}")

# %% [markdown]
# Points that share a corner must get the same prediction, so the best choice is the commoner
# class there. One corner holds both classes, and that costs a point. The sigmoid had kept just
# the fact that was needed: that this stray point, S in the figure below, was only barely on the
# wrong side of unit 0. (The output unit is still one line. If the commoner classes of the four
# corners made an XOR, it would have to give up a corner as well.)
#
# ## ReLU
#
# Many modern networks use the rectified linear unit, or **ReLU**. It keeps a positive sum as it
# is, and replaces a negative one with zero:
#
# $$\text{relu}(z) = \max(0, z)$$
#
# Source: `relu`
#
# Where both sums are positive, the grid stays straight and loses nothing. Where one is
# negative, the grid is flattened onto an axis. Where both are, it all goes to the origin. And
# ReLU has no ceiling, so hidden space is no longer a small square.

# %%
rectified = Layer(W, b, activation=relu)
seen = [(rectified(x), label) for x, label in examples]
print("separable after ReLU:", separate(seen).separable)

panels = draw.figure("The same weights, with other activations", columns=3)


def draw_activations() -> None:
    (left, middle, right), window = panels, ((-2.5, 2.5), (-1.5, 1.5))
    stray = examples[11].features
    draw.frame(left, ((-2.6, 2.6), (-2.6, 2.6)), "Input space")
    draw.sheet(left, window)
    draw.points(left, examples)
    draw.tags(left, {"S": stray})

    draw.hidden_space(middle, stepped, examples, "Step: four corners", compact=True)
    draw.tags(middle, {"S": stepped(stray)})
    for corner, (zeros, ones) in counts.items():
        inward = Vector([0.5, 0.5]) - corner
        place = corner + Vector([0.4 * inward[0], 0.3 * inward[1]])
        draw.note(middle, place, f"{zeros} of class 0\n{ones} of class 1")

    draw.frame(right, ((-2, 28), (-2, 28)), "ReLU: one quarter survives", ("h0", "h1"))
    draw.sheet(right, window, rectified)
    draw.points(right, seen)
    draw.tags(right, {"S": rectified(stray)})


draw_activations()
draw.show(
    "16_step_and_relu", "A step leaves four corners; ReLU leaves a straight grid and two axes."
)

# %% [markdown]
# With these weights ReLU does not separate the points either: S is flattened onto the axis, among
# class 0. That is no verdict on ReLU: weights that suit one activation need not suit another.

# %% [markdown]
# ## A ReLU is a ruler
#
# Having no ceiling, a ReLU unit can do what a sigmoid cannot: it can say how far. `relu(x - 1)` is
# how far `x` lies to the right of 1, and is zero on the left. `relu(1 - x)` is how far it lies to
# the left. Add them, and you have its distance from 1.
#
# To say 1 within 2 of there, give a sigmoid output unit the sum `2 - h0 - h1`. That is above zero,
# so that the output is above 0.5, just when the distance is below 2.

# %%
rulers = Layer(Matrix([[1], [-1]]), bias=Vector([-1, 1]), activation=relu)
within_two = Layer(Matrix([[-1, -1]]), bias=Vector([2]))
for spot in [Vector([-2]), Vector([0]), Vector([2.5]), Vector([4])]:
    print(f"x = {spot:3g}  ->  h = {rulers(spot):3g}  ->  p = {within_two(rulers(spot))[0]:.2f}")

# %% [markdown]
# ## Try it
#
# 1. Change one weight in `W` so that the step layer makes the points separable.
# 2. Give `rectified` the weights `-1 * W`. Where does class 1 go now?
#
# ## Exercises
#
# Solve the puzzle `diamond`, which measures across and up at once. `perceptron start DIR` sets up
# the files.


# %% Answers
def answer_1() -> None:
    """Change unit 0's weights from (10, -1) to (10, 0). It then asks exactly whether `x0` is
    positive, and the stray point joins the rest of class 1 at the corner (1, 1).
    """
    upright = Layer(Matrix([[10, 0], [-1, 10]]), b, activation=step)
    print("class 1 lands on", {upright(x) for x, label in examples if label == 1})
    print("separable:", separate((upright(x), label) for x, label in examples).separable)


def answer_2() -> None:
    """Both sums are now negative for nearly all of class 1, so it goes to the origin. Only the
    stray point lands a little way off. A line can cut off that corner, so with these weights
    ReLU does separate the points.
    """
    flipped = Layer(-1 * W, b, activation=relu)
    print(*[f"{flipped(x):.1f}" for x, label in examples if label == 1])
    print("separable:", separate((flipped(x), label) for x, label in examples).separable)
