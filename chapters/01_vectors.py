# %% [markdown]
# # 01. Vectors
#
# *Part I. Mirrors the section on vectors in the first article
# ([errata](errata.md#the-first-article)).*
#
# This book is about a machine that sorts things into two groups: healthy leaves and sick ones,
# say. A machine cannot look at a leaf, but it can be given measurements of one, such as its
# length and its width. A list of numbers in a fixed order is called a **vector**, and the
# numbers are its **entries**. We count them from 0, as Python does.
#
# A vector with two entries can be drawn as an arrow. Start at the **origin**, the point (0, 0).
# Go across by the first entry and up by the second. The arrow has a direction and a length, as
# a force or a velocity does. Its length is called its **norm**, written `|a|`, and Pythagoras
# gives it:
#
# $$|a| = \sqrt{a_0^2 + a_1^2}$$
#
# For the vector (3, 4), that is the square root of 9 + 16, which is 5.
#
# Every formula in this book is a few lines of our library, and we show those lines as we go.
# They come from the library itself, so they are the very code that runs. Where a function is one
# of your exercises, its source is hidden until you ask. If `self` or `zip` is new to you, read
# [The Python in this book](python.md) first.
#
# Source: `Vector.norm`

# %%
from perceptron_from_scratch import Vector
from perceptron_from_scratch import drawing as draw

a = Vector([3, 4])
print("a =", a)
print("its entries:", a[0], "and", a[1])
print("its norm:", a.norm())

# %% [markdown]
# ## Adding and scaling
#
# To add two vectors, add their matching entries. In the picture, that is walking along one
# arrow and then along the other. To **scale** a vector, multiply every entry by the same
# number. The arrow stretches or shrinks, and a negative number turns it round.
#
# Source: `Vector.__add__`, `Vector.__mul__`
#
# A function often opens with checks, which turn away input that makes no sense, or take special
# care of huge and tiny numbers. They have names such as `refuse`, `require_...` and `careful_...`.
# Skip them, here and in every chapter. The formula is at the bottom.
#
# These two moves are all that a perceptron will need in order to learn. (Skip the lines with
# `draw.` too. They only make the figure.)

# %%
b = Vector([2, -3])
print("a + b  =", a + b)
print("a - b  =", a - b)
print("0.5 a  =", 0.5 * a)
print("a / 4  =", a / 4)
print("-a     =", -a)

left, right = draw.figure("Two things to do with a vector", columns=2)
for panel, title in [
    (left, "Add: one arrow, then the other"),
    (right, "Scale: stretch or reverse"),
]:
    draw.frame(panel, ((-5, 7), (-5, 5)), title, axes=("entry 0", "entry 1"))
    draw.origin_lines(panel)
    draw.arrow(panel, a, "a")
draw.arrow(left, b, "b", draw.PURPLE, start=a)
draw.arrow(left, a + b, "a + b", draw.GREEN)
draw.arrow(right, 0.5 * a, "", draw.GREEN)
draw.note(right, Vector([2.5, 1.4]), "0.5 a", draw.GREEN)
draw.arrow(right, -a, "-a", draw.PURPLE)
draw.show(
    "01_arrows", "Arrows a and b laid end to end reach a + b; scaling a keeps it on one line."
)

# %% [markdown]
# ## More entries
#
# All the vectors with two entries fill a flat plane, and all those with three fill the space
# that we live in. Such a collection is a **vector space**, and the number of entries is its
# **dimension**. Nobody can picture 60 dimensions, but the arithmetic does not change: the norm
# still squares every entry, adds them up and takes the root. So we shall think in two
# dimensions, and write code that works in any number.

# %%
c = Vector([2, 3, 6])
print("norm of", c, "=", c.norm())
print("norm of a hundred ones =", Vector([1] * 100).norm())

[space] = draw.figure("A vector with three entries", solid=[0])
draw.cube(space, 0, 6, axes=("entry 0", "entry 1", "entry 2"))
draw.arrow_3d(space, c, f"{c:g}", draw.GREEN, guides=True)
draw.show("01_three_dimensions", "An arrow in 3D, reached by going 2 along, 3 across and 6 up.")

# %% [markdown]
# ## Try it
#
# 1. Predict the norm of `10 * a`, then print it.
# 2. Is the norm of `a + b` the norm of `a` plus the norm of `b`? Find a `b` for which it is.
#
# ## Exercises
#
# Write `Vector.__add__` and `Vector.norm` yourself. `perceptron start DIR` sets up the files.


# %% Answers
def answer_1() -> None:
    """Every entry is 10 times as big, so every square is 100 times as big, and the root of
    their sum is 10 times as big. Scaling an arrow scales its norm.
    """
    print("norm of 10 a =", (10 * a).norm())


def answer_2() -> None:
    """Not in general: `a + b` is a short cut, and a short cut is shorter. The two are equal only
    when there is no corner to cut, because `b` points the same way as `a` (or is zero).
    """
    for other in [b, 2 * a]:
        straight, round_the_corner = (a + other).norm(), a.norm() + other.norm()
        print(f"b = {other:g}: |a + b| = {straight:.2f}, |a| + |b| = {round_the_corner:.2f}")
