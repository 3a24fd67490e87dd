# %% [markdown]
# # 02. Matrices
#
# *Part I. Mirrors the section on matrices in the first article
# ([errata](errata.md#the-first-article)).*
#
# Measure two leaves and you have two vectors. Stack them and you have a rectangle of numbers: a
# **matrix**. Its **shape** is the number of rows, then the number of columns. `m[i]` is row
# `i`, which is a Vector, and so `m[i][j]` is the entry in row `i` and column `j`.

# %%
from perceptron_from_scratch import Matrix, Vector
from perceptron_from_scratch import drawing as draw

first_leaf = Vector([7, 3, 1])  # length, width, number of spots
second_leaf = Vector([5, 2, 9])
m = Matrix([first_leaf, second_leaf])
print("m =", m)
print("shape:", m.shape)
print("row 1:", m[1])
print("row 1, column 2:", m[1][2])

# %% [markdown]
# ## Rows and columns
#
# One vector can be written as a matrix in two ways: lying down as a single row, or standing up
# as a single column. The numbers are the same, and only the shape differs.
#
# To **transpose** a matrix is to turn its rows into columns, so that the entry at `[i][j]`
# moves to `[j][i]`. Books mark it with a small raised T. In `m`, each row is a leaf. In its
# transpose, each row is one measurement of all the leaves.
#
# Source: `Matrix.transpose`

# %%
row = Matrix([first_leaf])
column = row.transpose()
print("as a row:   ", row, "with shape", row.shape)
print("as a column:", column, "with shape", column.shape)
print("m transposed:", m.transpose())
print("transposing twice gives m back:", m.transpose().transpose() == m)

panels = draw.figure("Vectors written as matrices", columns=4)
draw.boxes(panels[0], [row], "A row: 1 x 3")
draw.boxes(panels[1], [column], "A column: 3 x 1", by_column=True)
draw.boxes(panels[2], [m], "Two stacked vectors: 2 x 3")
draw.boxes(panels[3], [m.transpose()], "Their transpose: 3 x 2", by_column=True)
draw.show("02_matrices", "Boxes of numbers: a row, a column, two stacked rows and their transpose.")

# %% [markdown]
# Matrices of the same shape add and scale entry by entry, just as vectors do.

# %%
print("m + m =", m + m)
print("10 m  =", 10 * m)

# %% [markdown]
# Keep the picture of stacked vectors in mind. Soon each artificial neuron will own one vector,
# and a group of neurons working side by side will be those vectors stacked into a matrix.
#
# ## Try it
#
# 1. You take 4 measurements of each of 100 leaves. What shape is the matrix, and its transpose?
# 2. Find a 2 x 2 matrix that equals its own transpose. What must be true of its entries?
#
# ## Exercises
#
# Write `Matrix.transpose` yourself. `perceptron start DIR` sets up the files.


# %% Answers
def answer_1() -> None:
    """Each leaf is a row, so the matrix has 100 rows and 4 columns. Transposing swaps the two."""
    table = Matrix([[0, 0, 0, 0]] * 100)
    print("shape:", table.shape, "  transposed:", table.transpose().shape)


def answer_2() -> None:
    """Transposing leaves `[0][0]` and `[1][1]` where they are, and swaps `[0][1]` with
    `[1][0]`. So those last two must be equal. Such a matrix is called symmetric.
    """
    symmetric = Matrix([[1, 7], [7, 3]])
    print(symmetric, "equals its transpose:", symmetric.transpose() == symmetric)
