# %% [markdown]
# # Where this book is going
#
# Here are twenty dots, of two kinds. Can you part the triangles from the circles with one straight
# line? Turn it and slide it, and see how many you can get right.

# %%
from math import cos, radians, sin

from perceptron_from_scratch import Layer, Matrix, Perceptron, Vector, twenty_points
from perceptron_from_scratch import drawing as draw
from perceptron_from_scratch.tables import digits

[panel] = draw.figure("One straight line", size=(6.4, 4.8))


def draw_line(turn: float, slide: float) -> None:
    line = Perceptron(Vector([cos(radians(turn)), sin(radians(turn))]), -slide)
    wrong = [dot for dot, kind in twenty_points() if line.predict(dot) != kind]
    draw.frame(panel, ((-2.5, 2.5), (-1.5, 1.5)), f"{20 - len(wrong)} of 20", ("across", "up"))
    draw.half_planes(panel, line)
    draw.boundary(panel, line)
    draw.points(panel, twenty_points(), ("circles", "triangles"))
    draw.ring(panel, wrong, "on the wrong side")


draw.sliders(
    "opening_line",
    "A straight line parts most of the triangles from the circles, and leaves a few on the wrong "
    "side.",
    draw_line,
    [draw.Slider("turn", -180, 180, 75, step=1), draw.Slider("slide", -2, 2, 0.6, step=0.05)],
)

# %% [markdown]
# You can get 19, and nobody can get 20. A machine that does just what you did, and moves a line
# until it makes few mistakes, is called a perceptron. It is about the simplest thing that can
# learn, and straight lines are all that it has.
#
# So here is a trick. Keep the line straight, and bend the paper. Below, the same dots are painted
# on a rubber sheet, which has been stretched, slid and pressed into a square. Run the slider back
# to 0, and then slowly forwards, to watch it happen.

# %%
[panel] = draw.figure("The same dots, on a bent sheet", size=(6.4, 6))


def draw_bend(moves: float) -> None:
    layer = Layer(Matrix([[4, 1], [-1, 3]]), bias=Vector([1, 2]))
    line = Perceptron(Vector([1, 1]), bias=-1.6)
    right = sum(line.predict(layer(dot)) == kind for dot, kind in twenty_points())
    title = f"{right} of 20" if moves == 3 else ["Stretch", "Slide", "Press"][int(moves)]
    sheet, kinds = ((-2.5, 2.5), (-1.5, 1.5)), ("circles", "triangles")
    draw.three_moves(panel, layer, sheet, moves, twenty_points(), names=kinds)
    draw.frame(panel, (panel.get_xlim(), panel.get_ylim()), title, ("across", "up"))
    if moves == 3:
        draw.boundary(panel, line)


draw.sliders(
    "opening_bend",
    "On a sheet that is bent into a square, one straight line parts all the triangles from all the "
    "circles.",
    draw_bend,
    [draw.Slider("moves", 0, 3, 3, step=0.05)],
)

# %% [markdown]
# That is all that a neural network does. It bends the space that its data lie in, again and again,
# until a straight cut will do. Six numbers made this bend, and a network can find its own numbers,
# from examples. With more of them, it can read handwriting.

# %%
[panel] = draw.figure("By the last chapter, your own code reads these")
draw.pictures(panel, [picture for picture, _ in digits()[:10]], [])
draw.show("opening_digits", "Ten small, blocky handwritten digits, from 0 to 9.")

# %% [markdown]
# ## The way there
#
# | Part | You will | Chapters |
# |---|---|---|
# | I | build a perceptron, teach it to move its own line, and find where it fails | 01 to 10 |
# | II | bend the sheet, until you can look at the numbers and sketch what they will do | 11 to 19 |
# | III | make a network find the bend for itself, and try it on real measurements | 20 to 23 |
# | IV | go from two kinds to ten, and read the digits | 24 to 28 |
#
# Nothing is hidden in a library that you cannot read. Each idea is a formula, a few lines of plain
# Python, and a picture. When a chapter asks you to predict, do stop and guess: a wrong guess
# teaches more than a right answer that you only read.
#
# Sliders move on the book's site, and in the window that a chapter opens when you run it. Anywhere
# else, you see each figure as it starts.
