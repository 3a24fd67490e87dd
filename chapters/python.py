# %% [markdown]
# # The Python in this book
#
# You know variables, loops and functions. This page has the rest of the Python that the book
# uses. Skim it now, and come back when a line of code looks strange. (The `import` line below
# fetches a name that the section on streams needs.)
#
# ## Pairs, and zip
#
# `zip` walks along two lists together, and hands over one pair at a time. Two names before the
# `in` take the pair apart. Beware: if one list is shorter, `zip` stops there without a word.

# %%
from collections.abc import Iterator

prices = [2, 5, 1]
amounts = [3, 1, 4]
for price, amount in zip(prices, amounts):
    print(price, "x", amount, "=", price * amount)

# %% [markdown]
# ## Comprehensions
#
# A loop that only fills a list can be written on one line, as a **comprehension**. Read it from
# the `for`: "for each price and amount, keep their product". An `if` at the end keeps only some.
# Inside a call such as `sum(...)`, the square brackets may be left out.

# %%
costs = []
for price, amount in zip(prices, amounts):
    costs.append(price * amount)

print("by a loop:         ", costs)
print("by a comprehension:", [price * amount for price, amount in zip(prices, amounts)])
print("only the dear ones:", [cost for cost in costs if cost > 4])
print("added up:          ", sum(price * amount for price, amount in zip(prices, amounts)))

# %% [markdown]
# One comprehension inside another makes a table. The outer one makes the rows.

# %%
print([[row * column for column in [1, 2, 3]] for row in [1, 10]])

# %% [markdown]
# ## Classes, and self
#
# A **Python class** is a new kind of value. (It has nothing to do with the classes, healthy and
# sick, that we shall sort leaves into.) `Money(3, 50)` makes one such value, an **object**, and
# Python runs `__init__` to fill it in.
#
# A function inside a class is a **method**. In `lunch.in_pence()`, the object before the dot
# becomes the method's first parameter, which is always named `self`. So you pass one argument
# fewer than the `def` lists, and you need the brackets even when they are empty.
#
# ## Operators are methods
#
# When Python meets `a + b`, it calls `a.__add__(b)`. A class that has such a method can be added.
# That is how our vectors will come to look like mathematics.
#
# | You write | Python calls |
# |---|---|
# | `a + b`, `a - b` | `a.__add__(b)`, `a.__sub__(b)` |
# | `a * 2`, `2 * a` | `a.__mul__(2)`, `a.__rmul__(2)` |
# | `a @ b` | `a.__matmul__(b)` |
# | `len(a)`, `a[0]` | `a.__len__()`, `a.__getitem__(0)` |
# | `for entry in a` | `a.__iter__()` |
# | `a(x)` | `a.__call__(x)` |


# %%
class Money:
    def __init__(self, pounds: int, pence: int) -> None:
        self.pounds = pounds
        self.pence = pence

    def in_pence(self) -> int:
        return 100 * self.pounds + self.pence

    def __add__(self, other: "Money") -> "Money":
        total = self.in_pence() + other.in_pence()
        return Money(total // 100, total % 100)


lunch, tea = Money(3, 50), Money(1, 75)
both = lunch + tea
print("lunch, in pence:", lunch.in_pence())
print("both:", both.pounds, "pounds and", both.pence, "pence")
print("lunch is still", lunch.in_pence())

# %% [markdown]
# Notice that `+` made a new object, and left the old ones alone. Everything in our library
# works that way.
#
# The library has two short cuts. A class marked `@dataclass`, or built on `NamedTuple`, only
# lists its fields, and Python writes the `__init__`. A method marked `@property` is used with no
# brackets, as `m.shape` is.
#
# ## Refusing, with raise
#
# A function that is given nonsense should stop, and say why. `raise` does that. It is not like
# `print`, after which the function would carry on and return a wrong answer. The caller can
# catch the error with `try`; otherwise the program ends with the message.


# %%
def bill(prices: list[int], amounts: list[int]) -> int:
    """What it all costs.

    >>> bill([2, 5], [3, 1])
    11
    """
    if len(prices) != len(amounts):
        raise ValueError(f"There are {len(prices)} prices, but {len(amounts)} amounts.")
    return sum(price * amount for price, amount in zip(prices, amounts))


try:
    bill([2, 5], [3])
except ValueError as error:
    print("refused:", error)

# %% [markdown]
# ## Type annotations
#
# In `bill`, `prices: list[int]` says that `prices` should be a list of whole numbers, and
# `-> int` says what comes back. These **type annotations** are notes for the reader. They change
# nothing, and your own code does not need them.
#
# | Annotation | Read it as |
# |---|---|
# | `float` | any number |
# | `tuple[int, int]` | a pair of whole numbers |
# | `Iterable[float]`, `Sequence[float]` | numbers in a list, or in anything like one |
# | `Callable[[float], float]` | a function from a number to a number |
# | `Iterator[Epoch]` | a stream of them (see below) |
# | two kinds, with an upright bar between | either of them |
# | `-> None` | nothing comes back |
#
# ## Doctests
#
# The text in triple quotes at the top of a function is its **docstring**. A line in it that
# begins `>>>` is an example for you to type, and the line below is what Python answers. Such
# an example is a **doctest**: our tests run every one, so you can trust it.

# %%
print(bill([2, 5], [3, 1]))

# %% [markdown]
# ## Streams
#
# A function with `yield` in it hands over one value, and waits until it is asked for another.
# A `for` loop asks again and again, and `next` asks once. We call it a **stream** (Python's word
# is generator). It lets us watch training as it happens, and stop when we like.


# %%
def doublings() -> Iterator[int]:
    number = 1
    while True:
        yield number
        number = 2 * number


stream = doublings()
print(next(stream), next(stream), next(stream))

# %% [markdown]
# ## Odds and ends
#
# | Code | Meaning |
# |---|---|
# | `f"{x:.2f}"`, `f"{x:g}"`, `f"{x:.0%}"` | show `x` to two decimals, briefly, or as a percentage |
# | `1e-6` | 0.000001 |
# | `from math import exp` | fetch `exp` from a library, here Python's own `math` |
# | `7 // 2`, `7 % 2`, `7 ** 2` | 3 (divide, and round down), 1 (the remainder), and 49 |
# | `(4, 2)`, `(4,)` | tuples: lists that cannot change. A lone item needs that comma |
# | `items[2:5]`, `items[:3]` | items 2, 3 and 4, and the first three |
# | `all(tests)`, `any(tests)`, `sum(tests)` | are all true? is any? how many are? |
# | `{x: 2 * x for x in items}` | a comprehension that makes a dictionary |
# | `{1, 2}`, `{x for x in items}` | a set, which keeps each value only once |
# | `min(items, key=f)` | the item for which `f` is least; `max` and `sorted` take a key too |
# | `product(a, b)` | every pairing of an item of `a` with an item of `b` |
# | `f"{x!s:5}"` | show `x` as text, padded to five letters |
# | `a, b = pair` and `[a] = items` | name the items of a list of two, or of one |
# | `_` | a name for something that we shall not use |
# | `items[-1]`, `items[::-1]` | the last item, and all of them backwards |
# | `[*x, 1]` | the entries of `x`, and then 1 |
# | `f(*items)` | call `f` with each item as a separate argument |
# | `zip(*rows)` | the first item of every row, then the second, and so on: the columns |
# | `{"a": 1, "b": 2}` | a dictionary, in which `d["a"]` is 1; `d.items()` gives the pairs |
# | `isinstance(x, Vector)` | is `x` a Vector? |
# | `with something():` | run the indented lines, with `something` to set up and tidy away |
# | `enumerate(items)` | each item with its position, counting from 0 |
# | `a if test else b` | `a` when the test is true, and otherwise `b` |
# | `a or b` | `a`, unless that is `None`, zero or empty, and then `b` |
# | `self._entries` | a name that begins with `_` is the class's own business |
# | `hasattr(x, "__len__")` | does `x` have that method? |
# | `lambda z: 2 * z` | a small function with no name |
# | `fsum(numbers)` | `sum(numbers)`, with less rounding error |
# | `map(mul, a, b)` | the products of the items of `a` and `b`, in pairs |
# | `def f(x, rate=1, *, start=None)` | `rate` may be left out; after the `*`, write `start=...` |
#
# ## Try it
#
# 1. What is `[a - b for a, b in zip([5, 7, 9], [1, 2])]`?
# 2. Write `lunch + tea` without the `+`. Which of the two is `self`?


# %% Answers
def answer_1() -> None:
    """The 9 has no partner, so `zip` drops it. That is why `bill` compares the lengths first."""
    print([a - b for a, b in zip([5, 7, 9], [1, 2])])


def answer_2() -> None:
    """It is `lunch.__add__(tea)`. The one on the left is `self`, and `tea` is `other`."""
    print(lunch.__add__(tea).in_pence(), "pence, and with +:", (lunch + tea).in_pence())
