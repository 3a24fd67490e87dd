# %% [markdown]
# # 05. Splitting the leaves
#
# *Part I. Mirrors the section on splitting a space with the dot product in the first article
# ([errata](errata.md#the-first-article)).*
#
# Here is our first sorting machine. We measure two things about each of ten leaves. Each
# measurement is a **feature**, and together they make the leaf's feature vector, `x`. Our
# leaves are made up, and a feature can be negative: think of it as "how far above or below the
# usual value".
#
# Each leaf belongs to one of two groups, or **classes**, and its **label** says which: 1 for
# healthy, 0 for unhealthy. Features with their label make an **example**.
#
# Source: `Example`
#
# The healthy leaves lie up and to the right, so choose a vector that points that way:
# `w = (1, 1)`. We call it the **weight vector**, as each entry says how much one feature
# counts. A leaf that lies within 90 degrees of `w` has a positive dot product with it. That
# suggests a rule:
#
# $$\text{healthy if } w \cdot x > 0$$

# %%
from math import cos, radians, sin

from perceptron_from_scratch import Matrix, Perceptron, Vector, leaves
from perceptron_from_scratch import drawing as draw

examples = leaves(healthy=8, unhealthy=2)
w = Vector([1, 1])

for x, label in examples:
    print(f"x = {x:5.2f}   label {label}   w . x = {w.dot(x):5.2f}")

# %% [markdown]
# (The numbers are rounded for printing, so a sum may look 0.01 out.)
#
# The sign matches the label every time. Where does the rule change its mind? At the points
# where `w . x` is exactly zero, which are those at a right angle to `w`. They form a straight
# line through the origin, called the **decision boundary**.
#
# The library's name for a rule of this kind is `Perceptron`. The next chapter looks inside it.
# Now that we have a rule, we can use it on a leaf that has no label. Turn `w`, and the boundary
# turns with it.

# %%
new_leaf = Vector([-1.5, 3])
print(f"new leaf {new_leaf:g}: w . x = {w.dot(new_leaf):g}")
print("we call it", "healthy" if w.dot(new_leaf) > 0 else "unhealthy")


def turned(angle: float) -> Vector:
    """w, turned anticlockwise by this many degrees."""
    c, s = cos(radians(angle)), sin(radians(angle))
    return Matrix([[c, -s], [s, c]]) @ w  # its columns are (1, 0) and (0, 1), turned


[panel] = draw.figure("One weight vector splits the leaves")


def draw_leaves(angle: float) -> None:
    rule = Perceptron(turned(angle))
    right = sum(rule.predict(x) == label for x, label in examples)
    axes = ("x0, the first feature", "x1, the second feature")
    draw.frame(panel, ((-5, 5), (-5, 5)), f"{right} of {len(examples)} are right", axes)
    draw.half_planes(panel, rule)
    draw.boundary(panel, rule, "w . x = 0")
    draw.points(panel, examples, names=("unhealthy (0)", "healthy (1)"))
    draw.arrow(panel, rule.weights)
    draw.note(panel, turned(angle - 30) / (w.norm() or 1), "w")
    draw.dots(panel, [new_leaf], "new leaf")


draw.sliders(
    "05_leaves",
    "A line at a right angle to w parts eight healthy leaves from two sick ones.",
    draw_leaves,
    [draw.Slider("turn w, in degrees", -180, 180, 0, step=1)],
)

# %% [markdown]
# We picked `w` by eye, which will not work with 60 features. Chapter 08 has the machine pick
# it.
#
# ## Try it
#
# 1. In the first cell, change `w` to (10, 10), and then to (-1, -1), and run both cells. What
#    happens to the line, and to the answers?
# 2. Reset the first cell, so that `w` is (1, 1) again. How far can you turn `w` before a leaf ends
#    up on the wrong side?
#
# ## Exercises
#
# This chapter has no coding exercise.


# %% Answers
def answer_1() -> None:
    """The line does not move either time, as it is still at a right angle to `w`. With (10, 10)
    every dot product is ten times as big, but keeps its sign, so no answer changes. With (-1,
    -1) every sign flips, and so does every answer.
    """
    for other in [w, Vector([10, 10]), Vector([-1, -1])]:
        print(f"w = {other:g}:", [int(other.dot(x) > 0) for x, _ in examples])


def answer_2() -> None:
    """Until the line, which turns with `w`, touches a leaf. Try every whole degree, and a wide
    range of them works: there is seldom just one right answer.
    """
    working = []
    for angle in range(-180, 180):
        if all(int(turned(angle).dot(x) > 0) == label for x, label in examples):
            working.append(angle)
    print(f"every leaf is right from {working[0]} to {working[-1]} degrees")
