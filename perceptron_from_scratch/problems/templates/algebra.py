"""Templates about vectors and matrices."""

from math import acos, degrees
from random import Random

from ...matrix import Matrix
from ...vector import Vector
from ..notation import display, matrices, paragraphs, products, show, term, total
from ..problem import Problem
from .small_numbers import small_matrix, small_vector


def norm(random: Random, single: bool) -> Problem | None:
    a, b, k = small_vector(random, 2, 5), small_vector(random, 2, 4), random.randint(2, 3)
    c = a + k * b
    if 0 in c:
        return None
    return Problem(
        f"Let a = {show(a)} and b = {show(b)}. What is the norm, or length, of a + {k} b?",
        display(
            f"a + {k} b = {show(a)} + {show(k * b)} = {show(c)}",
            f"norm = sqrt({_squares(c)}) = sqrt({show(c.dot(c))}) = {show(c.norm())}",
        ),
        [c.norm()],
        {
            "The square root was left out.": [c.dot(c)],
            "The norms were added. Add the vectors, then take one norm.": [a.norm() + k * b.norm()],
            "The entries' sizes were added, without squaring them.": [sum(c.map(abs))],
            f"b was not multiplied by {k}.": [(a + b).norm()],
        },
        places=2,
    )


def dot_product(random: Random, single: bool) -> Problem | None:
    a, b = small_vector(random, 3, 6), small_vector(random, 3, 6)
    each = [x * y for x, y in zip(a, b)]
    return Problem(
        f"Let a = {show(a)} and b = {show(b)}. What is their dot product, a . b?",
        paragraphs(
            "Multiply the matching entries, and add up the products.",
            display(f"a . b = {products(a, b)}", f"      = {total(each)} = {show(a.dot(b))}"),
        ),
        [a.dot(b)],
        {
            "A product lost its minus sign.": [a.map(abs).dot(b.map(abs))],
            "The matching entries were added. Multiply them.": [sum(a + b)],
            "Every entry was multiplied by every other. Pair them by position.": [sum(a) * sum(b)],
        },
    )


def angle(random: Random, single: bool) -> Problem | None:
    a, b = small_vector(random, 2, 5), small_vector(random, 2, 5)
    radians, dot = a.angle_to(b), a.dot(b)
    if dot == 0 or not 15 < degrees(radians) < 165:
        return None
    cosine = dot / (a.norm() * b.norm())
    return Problem(
        f"What is the angle between a = {show(a)} and b = {show(b)}, in degrees from 0 to 180?",
        display(
            f"a . b = {products(a, b)} = {show(dot)}",
            f"|a| = sqrt({_squares(a)}) = {show(a.norm())}",
            f"|b| = sqrt({_squares(b)}) = {show(b.norm())}",
            f"cos(angle) = {show(dot)} / ({show(a.norm())} * {show(b.norm())}) = {show(cosine)}",
            f"angle = acos({show(cosine)}) = {degrees(radians):.2f} degrees",
        ),
        [degrees(radians)],
        {
            "That is in radians. Multiply by 180 / pi.": [radians],
            "That is the cosine of the angle. Undo it with acos.": [cosine],
            "The dot product has the wrong sign.": [180 - degrees(radians)],
            "The norms lack their square roots.": [degrees(acos(dot / (a.dot(a) * b.dot(b))))],
        },
        places=1,
    )


def matrix_product(random: Random, single: bool) -> Problem | None:
    m, n = small_matrix(random, 3, 3, 5), small_matrix(random, 3, 3, 5)
    i, j = random.sample(range(3), 2)
    row, column, entry = m[i], n.transpose()[j], (m @ n)[i][j]
    mistakes = {
        "That is an entry of N M. The order matters.": [(n @ m)[i][j]],
        "Two matching entries were multiplied. Dot a row with a column.": [m[i][j] * n[i][j]],
        "A row of N was used, in place of a column.": [row.dot(n[j])],
        f"That is the entry in row {j} and column {i}.": [(m @ n)[j][i]],
    }
    if i and j:
        mistakes["The rows and columns were counted from 1."] = [(m @ n)[i - 1][j - 1]]
    places = ["first", "second", "third"]
    return Problem(
        paragraphs(
            "Rows and columns are counted from 0.",
            matrices(M=m, N=n),
            f"In the matrix product M N, what is the entry in row {i} (the {places[i]}) "
            f"and column {j} (the {places[j]})?",
        ),
        paragraphs(
            f"Dot row {i} of M, {show(row)}, with column {j} of N, {show(column)}.",
            display(f"{products(row, column)} = {show(entry)}"),
        ),
        [entry],
        mistakes,
    )


def inverse(random: Random, single: bool) -> Problem | None:
    w = small_matrix(random, 2, 2, 6)
    determinant = w.determinant()
    if abs(determinant) not in (2, 4, 5, 10):  # so that the decimals end
        return None
    (a, b), (c, d) = w
    recipe = Matrix([[d, -b], [-c, a]])
    row = random.randrange(2)
    name = ["top", "bottom"][row]

    def asked(matrix: Matrix) -> list[float]:
        return [sum(matrix[row])] if single else [*matrix[0], *matrix[1]]

    return Problem(
        paragraphs(
            "Find the inverse of this matrix.",
            matrices(W=w),
            f"What is the sum of the two entries in the inverse's {name} row? "
            "Give it exactly, as a decimal."
            if single
            else "Give the inverse's four entries exactly, top row first.",
        ),
        paragraphs(
            inverting(w), f"Its {name} row adds up to {total(w.inverse()[row])}." if single else ""
        ),
        asked(w.inverse()),
        {
            "The entries were not divided by the determinant.": asked(recipe),
            "The determinant is the wrong way round. It is a d - b c.": asked(
                recipe / -determinant
            ),
            "The falling diagonal was not swapped.": asked(
                Matrix([[a, -b], [-c, d]]) / determinant
            ),
            "The rising diagonal kept its signs.": asked(Matrix([[d, b], [c, a]]) / determinant),
            "The rising diagonal was swapped too.": asked(w.inverse().transpose()),
        },
    )


def inverting(w: Matrix) -> str:
    """The working for a 2 x 2 inverse."""
    (a, b), (c, d) = w
    return paragraphs(
        "Swap the entries on the falling diagonal, and change the signs of the other two. Then "
        "divide all four by the determinant, which is "
        f"{products([a], [d])} - {products([b], [c])} = {show(w.determinant())}.",
        matrices(swapped=Matrix([[d, -b], [-c, a]]), inverse=w.inverse()),
    )


def _squares(vector: Vector) -> str:
    return " + ".join(f"{term(entry)}^2" for entry in vector)
