# %% [markdown]
# # 03. Tensors and rank
#
# *Part I. Mirrors the section on tensors in the first article
# ([errata](errata.md#the-first-article)).*
#
# How many indices does it take to pick out one number? For a vector it takes one, `v[i]`. For a
# matrix it takes two, `m[i][j]`. Stack some matrices and it takes three. A lone number, also
# called a **scalar**, takes none.
#
# Any such block of numbers is a **tensor**, and the count of its indices is its **rank**. A
# colour photograph has rank 3: choose red, green or blue, then a row, then a column. Lists
# inside lists are all that we need to build one.

# %%
from typing import Any

from perceptron_from_scratch import drawing as draw


def shape(tensor: Any) -> list[int]:
    """How many choices there are for each index."""
    sizes = []
    while isinstance(tensor, list):
        sizes.append(len(tensor))
        tensor = tensor[0]
    return sizes


scalar = 7
vector = [1, 2, 3]
matrix = [[1, 2, 3], [4, 5, 6]]
stack = [[[1, 2, 3], [4, 5, 6]], [[7, 8, 9], [10, 11, 12]]]

for name, tensor in {"scalar": scalar, "vector": vector, "matrix": matrix, "stack": stack}.items():
    print(f"{name}: rank {len(shape(tensor))}, shape {shape(tensor)}")
print("stack[1][0][2] =", stack[1][0][2])

panels = draw.figure("Each rank is a stack of the one before", columns=4)
draw.boxes(panels[0], [[[scalar]]], "Rank 0: a scalar")
draw.boxes(panels[1], [[vector]], "Rank 1: a vector")
draw.boxes(panels[2], [matrix], "Rank 2: a matrix")
draw.boxes(panels[3], stack, "Rank 3: a stack of matrices")
draw.show("03_tensors", "One box, a row of boxes, a table of boxes and a stack of two tables.")

# %% [markdown]
# Rank is not dimension. A vector with 60 entries lives in 60 dimensions, and its rank is still
# only 1. (Linear algebra courses also use "the rank of a matrix" for something else again.)
#
# You will meet the word tensor in every deep learning library. This book needs no rank above 2,
# which is why our library has only `Vector` and `Matrix`.
#
# ## Try it
#
# 1. What is the rank of a colour video? And of a collection of videos of the same size?
# 2. Which three indices pick the 6 out of `stack`?
#
# ## Exercises
#
# This chapter has no coding exercise.


# %% Answers
def answer_1() -> None:
    """A video is a stack of photographs, so it takes one more index, the frame: rank 4. A
    collection takes one more again, to choose the video: rank 5.
    """
    photograph = [matrix, matrix, matrix]  # red, green and blue
    video = [photograph] * 24
    print("a video has rank", len(shape(video)), "and a collection", len(shape([video] * 10)))


def answer_2() -> None:
    """It is in the first matrix, in its second row, in the third place. We count from 0."""
    print("stack[0][1][2] =", stack[0][1][2])
