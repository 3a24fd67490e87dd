# %% [markdown]
# # 04. The dot product
#
# *Part I. Mirrors the section on the dot product in "Explaining Neural Network as Simple as
# Possible 1: The Perceptron".*
#
# The **dot product** turns two vectors into one number, which says how well they agree.
# Multiply their matching entries, and add up the products:
#
# $$a \cdot b = a_0 b_0 + a_1 b_1 + \dots$$
#
# The vectors must have the same number of entries. In code it is `a.dot(b)`, or `a @ b` for
# short.
#
# Source: `Vector.dot`

# %%
from math import cos, degrees

from perceptron_from_scratch import Matrix, Vector
from perceptron_from_scratch import drawing as draw

a = Vector([4, 1])
b = Vector([2, 3])
print("by hand: ", a[0] * b[0] + a[1] * b[1])
print("a.dot(b):", a.dot(b))

# %% [markdown]
# ## The same number, from the picture
#
# Call the angle between the two arrows theta. Its **cosine**, `cos(theta)`, is 1 when they
# point the same way, 0 at a right angle, and -1 when they point opposite ways. The dot product
# is the two norms times that cosine:
#
# $$a \cdot b = |a| |b| \cos(\theta)$$
#
# Why do the two formulas agree? The arrows are two sides of a triangle, whose third side is
# `a - b`. The cosine rule, which is Pythagoras for triangles with no right angle, says:
#
# $$|a - b|^2 = |a|^2 + |b|^2 - 2 |a| |b| \cos(\theta)$$
#
# Multiplying out the left side, entry by entry, gives instead:
#
# $$|a - b|^2 = |a|^2 + |b|^2 - 2 (a_0 b_0 + a_1 b_1)$$
#
# So the last terms must be equal. This also lets us find an angle: divide the dot product by
# both norms, and undo the cosine with `math.acos`. Python measures angles in **radians**, in
# which 180 degrees is pi.
#
# Source: `Vector.angle_to`
#
# In the picture, `|b| cos(theta)` is the length of the shadow that `b` casts on `a`.

# %%
theta = a.angle_to(b)
geometric = a.norm() * b.norm() * cos(theta)
print(f"theta = {theta:.3f} radians = {degrees(theta):.1f} degrees")
print(f"|a| |b| cos(theta) = {geometric:.1f}")

shadow = b.norm() * cos(theta) * (a / a.norm())
[panel] = draw.figure("The dot product is |a| times the length of b's shadow")
draw.frame(panel, ((-0.5, 5), (-0.5, 3.7)), axes=("entry 0", "entry 1"))
draw.origin_lines(panel)
draw.arrow(panel, a, "a")
draw.arrow(panel, b, "b", draw.PURPLE)
draw.arrow(panel, shadow, "", draw.GREEN)
draw.note(panel, shadow + Vector([-0.5, -0.4]), "b's shadow", draw.GREEN)
draw.curve(panel, [[b, shadow]], colour=draw.GREY, dashed=True)
draw.angle(panel, a, b, "theta")
draw.show("04_shadow", "Arrow b casts a shadow straight down onto arrow a.")

# %% [markdown]
# ## The sign is what matters
#
# Norms are never negative, so the dot product takes its sign from the cosine. It is positive
# when the angle is below 90 degrees, zero at a right angle, and negative beyond it.
#
# *The article reads a positive dot product as "the same direction". Any angle below 90 degrees
# gives one.*

# %%
others = [Vector([1, 3]), Vector([-1, 4]), Vector([-3, 2])]
panels = draw.figure("The angle decides the sign", columns=3)
for panel, other in zip(panels, others):
    angle = f"{degrees(a.angle_to(other)):.0f}"
    print(f"b = {other:g}: angle {angle} degrees, a . b = {a.dot(other):g}")
    draw.frame(panel, ((-4, 5), (-2, 5)), f"a . b = {a.dot(other):g}", ("entry 0", "entry 1"))
    draw.origin_lines(panel)
    draw.arrow(panel, a, "a")
    draw.arrow(panel, other, "b", draw.PURPLE)
    draw.angle(panel, a, other, angle + "\N{DEGREE SIGN}", radius=0.9)
draw.show(
    "04_signs", "A narrow angle gives a positive product, a right angle zero, a wide one less."
)

# %% [markdown]
# ## Many dot products at once
#
# A matrix is a stack of vectors, so `m @ v` dots each row of `m` with `v`, and lists the
# answers in a new vector.
#
# Between two matrices, `m @ n` dots each row of `m` with each column of `n`. Row `i` and column
# `j` give the entry at `[i][j]`. This is the **matrix product**. It is not the same as
# multiplying matching entries, and the order matters.
#
# ### One entry, by hand
#
# ```text
#     [ 1  2 ]        [ 5  6 ]
# m = [ 3  4 ]    n = [ 7  8 ]
# ```
#
# To find the entry of `m @ n` at `[1][0]`, lay one finger along row 1 of `m`, which is (3, 4).
# Run another down column 0 of `n`, which is (5, 7). Dot them:
#
# $$3 \times 5 + 4 \times 7 = 43$$
#
# Find the other three entries before you read the result below.
#
# A row of `m` must be as long as a column of `n`, or there is no dot product to take. The answer
# has as many rows as `m`, and as many columns as `n`. So a 2 x 3 matrix times a 3 x 5 matrix is
# a 2 x 5 matrix: the two inner sizes must match, and the outer ones remain.
#
# Source: `Matrix.__matmul__`

# %%
m = Matrix([[1, 2], [3, 4]])
n = Matrix([[5, 6], [7, 8]])
print("the three products above:", Matrix(others) @ a)
print("m @ n =", m @ n)
print("n @ m =", n @ m)

# %% [markdown]
# ## Try it
#
# 1. Find a vector at a right angle to (3, 5), without drawing anything.
# 2. What does `a.dot(a)` have to do with `a.norm()`?
#
# ## Exercises
#
# Write `Vector.dot`, `Vector.angle_to` and `Matrix.__matmul__` yourself. `perceptron start DIR`
# sets up the files.


# %% Answers
def answer_1() -> None:
    """We need a dot product of zero. Swap the two entries and change one sign, and the two
    products cancel. Any multiple of that vector will do too.
    """
    given, turned = Vector([3, 5]), Vector([-5, 3])
    print(f"dot product {given.dot(turned):g}, angle {degrees(given.angle_to(turned)):.0f} degrees")


def answer_2() -> None:
    """It multiplies each entry by itself and adds up, which is Pythagoras before the square
    root. So it is the norm, squared.
    """
    print(f"a . a = {a.dot(a):g}, and |a| squared = {a.norm() ** 2:g}")
