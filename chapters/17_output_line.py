# %% [markdown]
# # 17. The output unit's straight line
#
# *Part II. Mirrors the final perceptron's boundary in the second article
# ([errata](errata.md#the-second-article)).*
#
# In hidden space the problem is an easy one, and an ordinary perceptron can finish the job.
# Class 1 is where `h0` and `h1` are both high, so add them up and ask for a total above 1.2.
# That is the weight vector (1, 1), with a bias of -1.2:
#
# $$p = \text{sigmoid}(h_0 + h_1 - 1.2)$$
#
# Its boundary, where `p` is 0.5, is the straight line `h0 + h1 = 1.2`. We picked that line by
# eye. But the points are separable, so the learning rule of chapter 08 can find one too.

# %%
from perceptron_from_scratch import (
    Layer,
    Matrix,
    Network,
    Perceptron,
    Vector,
    accuracy,
    separate,
    train_perceptron,
    twenty_points,
)
from perceptron_from_scratch import drawing as draw

hidden = Layer(Matrix([[10, -1], [-1, 10]]), bias=Vector([0, 0]))
examples = twenty_points()
seen = [(hidden(x), label) for x, label in examples]

by_eye = Perceptron(Vector([1, 1]), bias=-1.2)
learned = train_perceptron(seen).perceptron
for name, unit in [("by eye", by_eye), ("learned", learned)]:
    print(f"{name:7}: w = {unit.weights:.2f}, b = {unit.bias:.2f}: {accuracy(unit, seen):.0%}")

# %% [markdown]
# To predict, a network runs its layers, and compares the last unit's output with the threshold.
#
# Source: `Network.predict`
#
# The first panel shows that unit's line. In the second, every input is tinted by what the whole
# network predicts there. Move the straight line, and a curve moves with it. Take the bias up to
# zero, and everything is class 1, since `h0 + h1` is always positive: this unit cannot do without a
# bias.


# %%
def network_with(unit: Perceptron) -> Network:
    return Network([hidden, Layer(Matrix([unit.weights]), Vector([unit.bias]))])


sees, inputs = draw.figure("Straight in hidden space, curved in input space", columns=2)


def draw_line(w0: float, w1: float, b: float) -> None:
    unit = Perceptron(Vector([w0, w1]), b)
    draw.hidden_space(sees, hidden, examples, f"Hidden space: w = {unit.weights:g}, b = {b:g}")
    draw.half_planes(sees, unit)
    draw.boundary(sees, unit, "p = 0.5")
    draw.frame(inputs, ((-2.4, 2.4), (-2.4, 2.4)), f"Input space: {accuracy(unit, seen):.0%} right")
    draw.regions(inputs, network_with(unit), samples=70)
    draw.hidden_boundaries(inputs, hidden)
    draw.points(inputs, examples)


draw.sliders(
    "17_output_line",
    "A straight line cuts off the square's top right corner. In input space, a curve cuts off the "
    "top right region.",
    draw_line,
    [
        draw.Slider("weight of h0", -2, 2, 1, step=0.05),
        draw.Slider("weight of h1", -2, 2, 1, step=0.05),
        draw.Slider("bias", -2.5, 2.5, -1.2, step=0.05),
    ],
)

# %% [markdown]
# ## The usual story, and a better one
#
# Look only at the input space, and a story suggests itself: the output unit *blends* the two
# dashed lines into a curve, and its weights say how much of each to take. This is how networks are
# usually explained. It describes the picture fairly, but try to predict something with it.
#
# First, really blend the two lines, by adding their equations. What comes out is one more straight
# line. So the story has left out the very thing that makes the curve.
#
# Second, keep the mixture at (1, 1), and move only the bias, from -1.2 to -0.8. The same blend of
# the same lines should give much the same curve. Does it?

# %%
blend = Perceptron(hidden.weights[0] + hidden.weights[1], hidden.bias[0] + hidden.bias[1])
print(f"the sum of the two lines: w = {blend.weights:g}, {accuracy(blend, examples):.0%} right")

lenient = Perceptron(Vector([1, 1]), bias=-0.8)
corners = [Vector([h0, h1]) for h0 in (0, 1) for h1 in (0, 1)]
for unit in [by_eye, lenient]:
    print(f"b = {unit.bias}: class 1 has", *[f"{h:g}" for h in corners if unit.predict(h)])

sees, inputs = draw.figure("The same mixture, and quite another curve", columns=2)
draw_line(1, 1, lenient.bias)
draw.show(
    "17_other_corner",
    "The line has slid past two corners of the square, and the curve wraps the opposite region.",
)

# %% [markdown]
# The curve has turned inside out, and class 1 has three regions where it had one. As a blend, that
# is a mystery. In hidden space it is plain: the line slid a little way, and passed two corners.
# Each corner is a whole region of the input space (chapter 15). So to sketch any such network,
# **see which corners the line gives to class 1, and shade their regions.** Only within the strips
# is there any doubt.
#
# The straight line is the better story, and it holds for a network of any size. The last unit is no
# cleverer than the perceptron of Part I. It draws a straight line, on a map that has been redrawn
# for it.

# %% [markdown]
# ## From a region to its weights
#
# Run that rule backwards, and you can build a region to order. Give each edge a hidden unit that
# faces inwards, and give class 1 the corner (1, 1). Here is an upright stripe, from `x0 = -1` to
# `x0 = 1`.
#
# 1. The left edge's unit has the sum `x0 + 1`, and the right edge's has `1 - x0`.
# 2. Both say yes inside, and only one does outside. So the output unit's sum is `h0 + h1 - 1.5`.
# 3. For that, "yes" must mean nearly 1, which takes a sum of about 5. But 0.5 inside an edge, the
#    sum is only 0.5. Multiply the hidden weights and biases by 10, and it is sure that far in. To
#    be sure closer to the edge, it must be steeper still.
#
# Those sums were distances from the edges, but not every sum is. A dot product is the length of a
# shadow, times the norm of the weights (chapter 04). The norm of (3, 4) is 5, so `3 x0 + 4 x1`
# grows by 5 for each step of 1 away from its line. Divide the weights and the bias by that norm,
# and the sum is a distance again.
#
# Turn the second unit, so that the two lines cross, and the same output unit gives a wedge. Lower
# the steepness, and watch the stripe shrink and the wedge lose its tip.

# %%
edges = Matrix([[1, 0], [-1, 0]])
crossed = Matrix([[1, 0], [-0.6, -0.8]])


def built(rows: Matrix, steepness: float) -> Network:
    sides = Layer(steepness * rows, bias=steepness * Vector([1, 1]))
    return Network([sides, Layer(Matrix([[1, 1]]), bias=Vector([-1.5]))])


shapes = draw.figure("Two regions, built by hand", columns=2, size=(9, 4.9))


def draw_built(steepness: float) -> None:
    for panel, name, rows in zip(shapes, ["A stripe", "A wedge"], [edges, crossed]):
        draw.frame(panel, ((-3, 3), (-3, 3)), f"{name}, at a steepness of {steepness:g}")
        shape, middle = built(rows, steepness), Vector([0, 0])
        draw.regions(panel, shape)
        draw.hidden_boundaries(panel, shape.layers[0])
        draw.note(panel, middle, f"class {shape.predict(middle)}")


draw.sliders(
    "17_built",
    "Class 1 fills a stripe between two parallel lines, and a wedge between two that cross.",
    draw_built,
    [draw.Slider("steepness", 1, 20, 10, step=0.1)],
)

# %% [markdown]
# ## Try it
#
# 1. Print `h[0] + h[1]` for every point in `seen`. Which biases get all twenty right?
# 2. Sketch where class 1 lies in input space, if the output unit has the weights (1, -1) and a bias
#    of -0.5. Then set the sliders.
# 3. Can the sliders give class 1 just the top right and the bottom left regions, whole?
#
# ## Exercises
#
# Solve the puzzles `stripe` and `wedge`. `perceptron start DIR` sets up the files.


# %% Answers
def answer_1() -> None:
    """Minus the bias must lie in the gap between the highest total in class 0 and the lowest in
    class 1.
    """
    highest = max(h[0] + h[1] for h, label in seen if label == 0)
    lowest = min(h[0] + h[1] for h, label in seen if label == 1)
    print(f"class 0 reaches {highest:.3f}, and class 1 begins at {lowest:.3f}")
    print(f"so any bias between {-lowest:.3f} and {-highest:.3f} will do")


def answer_2() -> None:
    """Only the corner (1, 0) has a sum above zero. That is where unit 0 says yes and unit 1 says
    no, so class 1 is the bottom right region.
    """
    only_one = network_with(Perceptron(Vector([1, -1]), bias=-0.5))
    for x in [Vector([-1, 1]), Vector([1, 1]), Vector([-1, -1]), Vector([1, -1])]:
        print(f"x = {x:2g}: h = {hidden(x):.0f}, prediction {only_one.predict(x)}")


def answer_3() -> None:
    """No. Those regions are the corners (1, 1) and (0, 0), and no line parts them from the other
    two. It is chapter 10's XNOR again, this time in hidden space. It would take another warp.
    """
    print("separable:", separate(zip(corners, [1, 0, 0, 1])).separable)
