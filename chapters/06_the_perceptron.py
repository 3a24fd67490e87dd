# %% [markdown]
# # 06. The perceptron
#
# *Part I. Mirrors the section that introduces the perceptron in the first article
# ([errata](errata.md#the-first-article)).*
#
# In 1958 Frank Rosenblatt described the **perceptron**, a much simplified model of a nerve
# cell. It takes in some numbers, multiplies each by its own weight, and adds up the results. It
# also adds one more number, the **bias** `b`. The total is the **weighted sum**, and we always
# call it `z`:
#
# $$z = w_0 x_0 + w_1 x_1 + \dots + b = w \cdot x + b$$
#
# If `z` is above zero the perceptron **fires**, and its output is 1. Otherwise its output is 0.
# That last stage is called the step.
#
# Take the weights (2, -1, 0.5), a bias of -1, and the input (3, 4, 2). Then `z` is 6 - 4 + 1 -
# 1, which is 2, so the perceptron fires. In the library, a perceptron is just its weights and
# its bias.
#
# Source: `Perceptron`, `Perceptron.weighted_sum`

# %%
from perceptron_from_scratch import Perceptron, Vector
from perceptron_from_scratch import drawing as draw

perceptron = Perceptron(Vector([2, -1, 0.5]), bias=-1)
x = Vector([3, 4, 2])
print("w . x =", perceptron.weights.dot(x))
print("z = w . x + b =", perceptron.weighted_sum(x))
print("output:", perceptron.predict(x))

# %% [markdown]
# ## The bias is one more weight
#
# Give the perceptron an extra input that is always 1, a **dummy input**, and let its weight be
# `b`. Then it adds `b` times 1 to the sum, which is what the bias did. So whatever we find out
# about weights will hold for the bias too.

# %%
longer_w = Vector([*perceptron.weights, perceptron.bias])
longer_x = Vector([*x, 1])
print(f"{longer_w:g} . {longer_x:g} =", longer_w.dot(longer_x))

[panel] = draw.figure("A perceptron")
inputs, weights = ["x0", "x1", "x2", "1"], ["w0", "w1", "w2", "b"]
draw.perceptron_diagram(panel, inputs, weights, "The bias is the weight of an input fixed at 1")
draw.show(
    "06_diagram", "Three inputs and a constant 1 are weighted, added, and put through a step."
)

# %% [markdown]
# ## What the bias is for
#
# With no bias, the origin always has `z = 0`, so the decision boundary must pass through it.
# That is no use if both classes lie to the same side. The bias slides the boundary without
# turning it. The more negative the bias, the more evidence the perceptron needs before it
# fires. Move each slider in turn: which of them turn the line, and which only slides it?

# %%
examples = [([0.5, 0.5], 0), ([1.5, 0.5], 0), ([0.5, 1.5], 0), ([2, 2.5], 1), ([3, 1.5], 1)]
labels = [label for _, label in examples]
print("labels:           ", labels)

outputs = {}
for bias in [0, -3, -5]:
    shifted = Perceptron(Vector([1, 1]), bias)
    outputs[bias] = [shifted.predict(Vector(features)) for features, _ in examples]
    print(f"outputs at b = {bias:2}:", outputs[bias])

[panel] = draw.figure("The weights turn the boundary, and the bias slides it")


def draw_perceptron(w0: float, w1: float, b: float) -> None:
    chosen = Perceptron(Vector([w0, w1]), b)
    right = sum(chosen.predict(Vector(features)) == label for features, label in examples)
    title = f"w = {chosen.weights:g}, b = {b:g}: {right} of {len(examples)} are right"
    draw.frame(panel, ((-2.5, 4), (-2.5, 4)), title)
    draw.origin_lines(panel)
    draw.half_planes(panel, chosen)
    draw.boundary(panel, chosen, "z = 0")
    draw.boundary(panel, Perceptron(chosen.weights), "with no bias", draw.GREY, dashed=True)
    draw.points(panel, examples)
    beside = 1.5 * Vector([-w1, w0]) / (chosen.weights.norm() or 1)
    draw.arrow(panel, chosen.weights, "w", start=beside)


draw.sliders(
    "06_bias",
    "With no bias the boundary runs through the origin. A bias of -3 slides it between the "
    "classes.",
    draw_perceptron,
    [
        draw.Slider("w0", -2, 2, 1, step=0.1),
        draw.Slider("w1", -2, 2, 1, step=0.1),
        draw.Slider("b", -6, 6, -3),
    ],
)

# %% [markdown]
# ## Try it
#
# 1. With `w = (1, 1)`, which biases get all five points right?
# 2. Choose weights and a bias so that a perceptron with two inputs, each 0 or 1, fires only
#    when both are 1.
#
# ## Exercises
#
# Write `Perceptron.weighted_sum` yourself. `perceptron start DIR` sets up the files.


# %% Answers
def answer_1() -> None:
    """`w . x` is at most 2 in class 0, and is 4.5 for both points of class 1. So we need
    `2 + b` to be zero or less, and `4.5 + b` to be above zero. Any bias above -4.5 will do, up
    to and including -2.
    """
    for b in [-4.5, -4.4, -2, -1.9]:
        said = [Perceptron(Vector([1, 1]), b).predict(Vector(x)) for x, _ in examples]
        print(f"b = {b:4}: all five right: {said == labels}")


def answer_2() -> None:
    """With `w = (1, 1)`, the dot product counts the inputs that are 1. A bias of -1.5 lets only
    a count of 2 get above zero. There are many other answers.
    """
    both = Perceptron(Vector([1, 1]), bias=-1.5)
    for pair in [[0, 0], [0, 1], [1, 0], [1, 1]]:
        print(pair, "->", both.predict(Vector(pair)))
