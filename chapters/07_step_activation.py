# %% [markdown]
# # 07. The step, and half-spaces
#
# *Part I. Mirrors the section on the activation function in "Explaining Neural Network as
# Simple as Possible 1: The Perceptron".*
#
# The function that turns a weighted sum into an output is the **activation function**. The
# perceptron's is the **step**: 1 if `z` is above zero, and otherwise 0. The output is the
# perceptron's **prediction** of the label.
#
# A tie has to go one way or the other. Throughout this book, exactly zero gives 0.
#
# *The article's text agrees with that, but its code fires at zero as well.*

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
# *The article speaks of splitting the hyperplane, and of quadrants. The hyperplane does the
# splitting, and the parts are half-spaces.*

# %%
perceptron = Perceptron(w, b)
on_the_line = Vector([0, 1])
places = [Vector([3, 1]), on_the_line, Vector([-2, -1])]
for place in places:
    z = perceptron.weighted_sum(place)
    print(f"at {place:g}: z = {z:g}, prediction {perceptron.predict(place)}")

[panel] = draw.figure("A perceptron cuts the plane in two")
draw.frame(panel, ((-4, 4), (-3, 4)))
draw.half_planes(panel, perceptron)
draw.boundary(panel, perceptron, "z = 0")
draw.arrow(panel, w, "w", start=Vector([0.8, 0.6]))
draw.points(panel, [(place, perceptron.predict(place)) for place in places])
draw.note(panel, Vector([2, 3.3]), "z > 0: predict 1")
draw.note(panel, Vector([-1, -2.2]), "z < 0: predict 0")
draw.show(
    "07_half_spaces", "A line cuts the plane into two tinted halves, and w points into class 1."
)

# %% [markdown]
# ## Try it
#
# 1. Multiply `w` and `b` both by 100. Does any prediction change?
# 2. Which weights make the boundary vertical? What does the perceptron do if both weights are
#    zero?
#
# ## Exercises
#
# Write `step` and `Perceptron.predict` yourself. `perceptron start DIR` sets up the files.
