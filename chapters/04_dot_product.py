# %% [markdown]
# # 04. The dot product
#
# *Part I. Mirrors the section on the dot product in the first article
# ([errata](errata.md#the-first-article)).*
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
from math import cos, degrees, radians, sin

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

# %%
theta = a.angle_to(b)
geometric = a.norm() * b.norm() * cos(theta)
print(f"theta = {theta:.3f} radians = {degrees(theta):.1f} degrees")
print(f"|a| |b| cos(theta) = {geometric:.1f}")

# %% [markdown]
# ## The sign is what matters
#
# `|b| cos(theta)` is the length of the shadow that `b` casts on the line of `a`. Swing `b` round,
# and watch the shadow. It shrinks to nothing at a right angle, and after that it points backwards.
# So the dot product is positive when the angle is below 90 degrees, zero at a right angle, and
# negative beyond it. The perceptron is built on this one fact. (The cell's two small functions only
# serve the picture.)

# %%
others = [Vector([1, 3]), Vector([-1, 4]), Vector([-3, 2])]
for other in others:
    print(f"b = {other:g}: angle {degrees(a.angle_to(other)):.0f}, a . b = {a.dot(other):g}")


def swung(angle: float) -> Vector:
    """An arrow as long as b, at this many degrees from a."""
    along, across = a / a.norm(), Vector([-a[1], a[0]]) / a.norm()
    return b.norm() * (cos(radians(angle)) * along + sin(radians(angle)) * across)


def shadow_of(arrow: Vector) -> Vector:
    return a.dot(arrow) / a.dot(a) * a


left, right = draw.figure("The dot product is |a| times b's shadow", columns=2)


def draw_angle(angle: float) -> None:
    arrow, most = swung(angle), 1.1 * a.norm() * b.norm()
    product = round(a.dot(arrow), 1) + 0.0
    reach, names = 1.2 * max(a.norm(), b.norm()), ("entry 0", "entry 1")
    draw.frame(left, ((-reach, reach), (-reach, reach)), f"theta = {angle:g} degrees", names)
    draw.origin_lines(left)
    draw.curve(left, [[-2 * a, a], [arrow, shadow_of(arrow)]], colour=draw.GREY, dashed=True)
    draw.arrow(left, a, "a")
    draw.arrow(left, arrow, "b", draw.PURPLE)
    draw.arrow(left, shadow_of(arrow), "", draw.GREEN)
    draw.note(left, shadow_of(arrow) / 2 + Vector([0.2, -0.7]), "b's shadow", draw.GREEN)
    draw.angle(left, a, arrow, "", radius=0.9)
    axes = ("theta, in degrees", "a . b")
    draw.frame(right, ((-185, 185), (-most, most)), f"a . b = {product}", axes, equal=False)
    draw.origin_lines(right)
    draw.graph(right, lambda angle: a.dot(swung(angle)))
    draw.dots(right, [Vector([-90, 0]), Vector([90, 0])], "a right angle")
    draw.ring(right, [Vector([angle, product])])


draw.sliders(
    "04_shadow",
    "Arrow b casts a shadow on arrow a. A graph shows their dot product: it is positive within 90 "
    "degrees either way, and negative beyond.",
    draw_angle,
    [draw.Slider("theta", -180, 180, 40, step=5)],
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
# ## A matrix moves the plane
#
# Here is another way to think of `m @ v`, and all of Part II rests on it. A 2 x 2 matrix takes a
# point, and gives back a point. Do that to every point, and the whole plane moves.
#
# You can read the move from the four numbers. Try `m` on the point (1, 0): each row's dot product
# picks out that row's first entry, so the answer is (1, 3), which is column 0. In the same way,
# (0, 1) goes to column 1. **The columns are where one step right and one step up land.**
#
# Every other point follows those two. The point (2, 1) was two steps right and one up, so it lands
# at twice column 0, plus column 1.

# %%
column_0, column_1 = m.transpose()
print(f"m @ (1, 0) = {m @ Vector([1, 0]):g}, and m @ (0, 1) = {m @ Vector([0, 1]):g}")
print(f"m @ (2, 1) = {m @ Vector([2, 1]):g}")
print(f"twice column 0, plus column 1 = {2 * column_0 + column_1:g}")

# %% [markdown]
# To see a move, paint a lopsided shape on the plane, such as a letter F. Its arms point right and
# its spine points up. So afterwards its arms will follow column 0, and its spine column 1. Read the
# columns of each matrix here, and then find them in its picture.

# %%
moves = {
    "No change": Matrix([[1, 0], [0, 1]]),
    "A stretch": Matrix([[2, 0], [0, 1]]),
    "A turn": Matrix([[0, -1], [1, 0]]),
    "A shear": Matrix([[1, 1], [0, 1]]),
    "A mirror": Matrix([[-1, 0], [0, 1]]),
    "Flattened": Matrix([[1, -1], [0.5, -0.5]]),
}

panels = draw.figure("Six matrices, and what each does to the plane", columns=3, rows=2)
for panel, name in zip(panels, moves):
    draw.moved_plane(panel, moves[name], name)
draw.show(
    "04_moves",
    "A letter F on a grid is left alone, stretched, turned, sheared, mirrored and flattened.",
)

# %% [markdown]
# A **shear** slides each level line sideways, like a pushed pack of cards. In the last picture, the
# two columns lie along one line, so every mixture of them does too, and the plane is squashed flat.
#
# Now make your own. Whatever you do, the origin stays put, and the grid's lines stay straight,
# parallel and evenly spaced. **A matrix cannot bend anything.**

# %%
[panel] = draw.figure("Four numbers move the plane")


def draw_matrix(a: float, b: float, c: float, d: float) -> None:
    draw.moved_plane(panel, Matrix([[a, b], [c, d]]), window=((-3.2, 3.2), (-2.6, 2.6)))


draw.sliders(
    "04_matrix",
    "A letter F and its grid lean to follow two arrows, which are the columns of a matrix.",
    draw_matrix,
    [
        draw.Slider("row 0, column 0", -2, 2, 2, step=0.1),
        draw.Slider("row 0, column 1", -2, 2, -1, step=0.1),
        draw.Slider("row 1, column 0", -2, 2, 0.5, step=0.1),
        draw.Slider("row 1, column 1", -2, 2, 1.5, step=0.1),
    ],
)

# %% [markdown]
# ## A matrix to order
#
# So far you have been given the numbers, and have found the move. A puzzle goes the other way: it
# says what must happen, and you find the numbers.
#
# Say that the F must fall flat on its face, and double in size. Its arms, which pointed right, must
# point down: (1, 0) goes to (0, -2). Its spine must point right: (0, 1) goes to (2, 0). Row 0 makes
# entry 0 of every answer, so it must give 0 for the first point and 2 for the second. It is (0, 2).
# In the same way, row 1 is (-2, 0).

# %%
fallen = Matrix([[0, 2], [-2, 0]])
print(f"(1, 0) -> {fallen @ Vector([1, 0]):g}, and (0, 1) -> {fallen @ Vector([0, 1]):g}")

# %% [markdown]
# ## Try it
#
# 1. Find a vector at a right angle to (3, 5), without drawing anything.
# 2. What does `a.dot(a)` have to do with `a.norm()`?
# 3. Sketch what `Matrix([[0, 2], [1, 0]])` does to the F. Then set the sliders, and see.
# 4. `m @ n` is the move `n`, and then the move `m`. Is a stretch and then a turn the same as a turn
#    and then a stretch? Picture the F, and then multiply two of the `moves` both ways round.
#
# ## Exercises
#
# Write `Vector.dot`, `Vector.angle_to` and `Matrix.__matmul__` yourself, and solve the puzzle
# `matrix_sending`. `perceptron start DIR` sets up the files.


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


def answer_3() -> None:
    """Column 0 is (0, 1), so the arms point up. Column 1 is (2, 0), so the spine points right, and
    is twice as long. The F lies on its back, and is mirrored: no turn could put it there.
    """
    [panel] = draw.figure("The F lies on its back", size=(5, 4.8))
    draw.moved_plane(panel, Matrix([[0, 2], [1, 0]]))
    draw.show("04_answer", "The F lies along the x0 axis, twice as long, with its arms upwards.")


def answer_4() -> None:
    """No. The stretch always acts from left to right. Done first, it lengthens the arms. Done after
    the turn, when the F is lying down, it lengthens the spine. That is why the order matters.
    """
    stretch, turn = moves["A stretch"], moves["A turn"]
    orders = {"stretch, then turn": turn @ stretch, "turn, then stretch": stretch @ turn}
    for name, both in orders.items():
        arms, spine = both.transpose()
        print(f"{name}: the arms follow {arms:g}, and the spine {spine:g}")
