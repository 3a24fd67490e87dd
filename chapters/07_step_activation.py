# %% [markdown]
# # 07. The step, and half-spaces
#
# *Part I. Mirrors the section on the activation function in the first article
# ([errata](errata.md#the-first-article)).*
#
# The function that turns a weighted sum into an output is the **activation function**. The
# perceptron's is the **step**: 1 if `z` is above zero, and otherwise 0. The output is the
# perceptron's **prediction** of the label.
#
# A tie has to go one way or the other. Throughout this book, exactly zero gives 0.
#
# Source: `step`, `Perceptron.predict`
#
# (The last line of `step` is for `nan`, "not a number", which a calculation gives when it has gone
# wrong. It is one more check to skip.)

# %%
from perceptron_from_scratch import Matrix, Perceptron, Vector, step
from perceptron_from_scratch import drawing as draw

for z in [-2, 0, 0.001, 2]:
    print(f"step({z}) = {step(z)}")

[panel] = draw.figure("The step activation")
draw.frame(panel, ((-3, 3), (-0.3, 1.3)), axes=("z, the weighted sum", "step(z)"), equal=False)
draw.origin_lines(panel)
draw.step_graph(panel)
draw.show("07_step", "The graph is flat at 0 up to and including zero, and then flat at 1.")

# %% [markdown]
# ## One rule, written three ways
#
# Different books write the perceptron differently, and you should be able to recognise all
# three forms. The first spells out the sum. The second calls it a dot product. The third treats
# `w` and `x` as columns, and transposes `w` into a row so that the matrix product can pair them
# up.
#
# $$\text{step}(w_0 x_0 + w_1 x_1 + b) = \text{step}(w \cdot x + b) = \text{step}(w^T x + b)$$

# %%
w, b = Vector([1, 2]), -2
x = Vector([3, 1])
w_column, x_column = Matrix([w]).transpose(), Matrix([x]).transpose()

forms = {
    "spelled out": w[0] * x[0] + w[1] * x[1] + b,
    "dot product": w.dot(x) + b,
    "matrix product": (w_column.transpose() @ x_column)[0][0] + b,
}
for name, z in forms.items():
    print(f"{name}: z = {z:g}, prediction {step(z)}")

# %% [markdown]
# ## Two half-spaces
#
# With two features, the points where `z = 0` form a line. With three they form a flat plane,
# and in general we say a **hyperplane**. It cuts the space of all feature vectors into two
# **half-spaces**. The perceptron says 1 throughout the one that `w` points into. It says 0
# throughout the other, and on the boundary itself.
#
# Half-spaces have no dents or holes. If two points get the same prediction, so does every point
# on the straight path between them. A region like that is called **convex**.
#
# If some hyperplane has all of class 1 on one side and all of class 0 on the other, the
# examples are **linearly separable**, or just separable. Those are exactly the problems that a
# perceptron can get wholly right.
#
# ### Drawing the line, by hand
#
# With `w = (1, 2)` and `b = -2`, the boundary `w . x + b = 0` is:
#
# $$x_0 + 2 x_1 - 2 = 0$$
#
# Two points fix a line, and the easiest two are where it crosses the axes.
#
# 1. Put `x0 = 0`. Then `2 x1 = 2`, which gives the point (0, 1).
# 2. Put `x1 = 0`. Then `x0 = 2`, which gives the point (2, 0).
# 3. Rule a line through them.
# 4. To tell the sides apart, try any point off the line. At the origin `z` is -2, so the
#    origin's side is class 0.
#
# If the bias is zero, both crossings are the origin, so put `x0 = 1` for a second point. If one
# weight is zero, the line runs parallel to that feature's axis, and one crossing is enough.

# %%
perceptron = Perceptron(w, b)
crossings = []
if w[1] != 0:
    crossings.append(Vector([0, -b / w[1]]))
if w[0] != 0:
    crossings.append(Vector([-b / w[0], 0]))
print("the line crosses the axes at", " and ".join(f"{at:g}" for at in crossings) or "no point")

on_the_line = Vector([0, 1])
places = [Vector([3, 1]), on_the_line, Vector([-2, -1])]
for place in places:
    z = perceptron.weighted_sum(place)
    print(f"at {place:g}: z = {z:g}, prediction {perceptron.predict(place)}")

[panel] = draw.figure("A perceptron cuts the plane in two")
draw.frame(panel, ((-4, 4), (-3, 4)))
draw.origin_lines(panel)
draw.half_planes(panel, perceptron)
draw.ring(panel, crossings, "the crossings")
draw.boundary(panel, perceptron, "z = 0")
draw.arrow(panel, w, "w", start=Vector([0.8, 0.6]))
draw.points(panel, [(place, perceptron.predict(place)) for place in places])
for spot in [Vector([2.3, 3.3]), Vector([-1, -2.2])]:
    draw.note(panel, spot, "z > 0: predict 1" if perceptron.predict(spot) else "z <= 0: predict 0")
draw.show(
    "07_half_spaces", "A line cuts the plane into two tinted halves, and w points into class 1."
)

# %% [markdown]
# ## From a line to its weights
#
# Now go the other way. We want the boundary to run through (1, 1) and (3, 2), with class 1 on the
# side of (0, 3).
#
# 1. One step along the line is (3, 2) - (1, 1), which is (2, 1).
# 2. That step must not change `z`, so its dot product with `w` must be zero. Swap its entries and
#    change one sign: `w = (1, -2)`.
# 3. On the line `z` is zero. At (1, 1), `w . x` is -1, so the bias is 1.
# 4. At (0, 3), `z` is -5, which is class 0. The line is right, but the perceptron faces the wrong
#    way. Change the signs of the weights and of the bias.

# %%
ruled = Perceptron(Vector([-1, 2]), bias=-1)
for point in [Vector([1, 1]), Vector([3, 2]), Vector([0, 3])]:
    print(f"at {point:g}: z = {ruled.weighted_sum(point):g}")

# %% [markdown]
# ## Try it
#
# 1. Multiply `w` and `b` both by 100. Does any prediction change?
# 2. Which weights make the boundary vertical? What does the perceptron do if both weights are
#    zero?
#
# ## Exercises
#
# Write `step` and `Perceptron.predict` yourself, and solve the puzzle `line_through`.
# `perceptron start DIR` sets up the files.


# %% Answers
def answer_1() -> None:
    """No. Every `z` is 100 times as big, but keeps its sign, and the step looks only at the
    sign. So many different perceptrons share one boundary.
    """
    louder = Perceptron(100 * w, 100 * b)
    for place in places:
        print(
            f"at {place:g}: z = {louder.weighted_sum(place):g}, prediction {louder.predict(place)}"
        )


def answer_2() -> None:
    """The boundary is vertical when `x1` makes no difference, so when `w1` is zero and `w0` is
    not. If both weights are zero, `z` is just `b` everywhere. There is no boundary, and every
    point gets the same answer, `step(b)`.
    """
    upright, blind = Perceptron(Vector([1, 0]), bias=-2), Perceptron(Vector([0, 0]), bias=1)
    print("z up the line x0 = 2:", [upright.weighted_sum(Vector([2, x1])) for x1 in [-5, 0, 5]])
    print("with no weights, and b = 1:", [blind.predict(place) for place in places])
