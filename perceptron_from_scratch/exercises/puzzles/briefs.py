"""Puzzles: you work out the weights, and are judged by what they do. Any way that works passes.

Every point is a Vector of two entries, each from -3 to 3. No shape is tiny or nearly flat, but
upright and level lines are common. One puzzle may call another. None may call the library's
trainers, `gradients` or `separate`.
"""

from ... import Example, Layer, Matrix, Network, Perceptron, Vector


def matrix_sending(right: Vector, up: Vector) -> Matrix:
    """The 2 x 2 Matrix that sends the point (1, 0) to `right`, and the point (0, 1)
    to `up`.

    >>> move = matrix_sending(Vector([2, 1]), Vector([-1, 3]))
    >>> move @ Vector([1, 0])
    Vector([2.0, 1.0])
    """
    raise NotImplementedError


def line_through(a: Vector, b: Vector, inside: Vector) -> Perceptron:
    """A Perceptron whose boundary runs through `a` and `b`, and that says 1 on
    `inside`'s side.

    It is tried out to 10 each way, except within 0.05 of the line.

    >>> unit = line_through(Vector([1, 0]), Vector([1, 2]), inside=Vector([3, 0]))
    >>> [unit.predict(Vector([2, 9])), unit.predict(Vector([0, 0]))]
    [1, 0]
    """
    raise NotImplementedError


def lens(centre: Vector, stretch: float) -> Layer:
    """A Layer of two sigmoid units that sends `centre` to (0.5, 0.5), and magnifies
    evenly there.

    A tiny step from `centre`, in any direction, must come out `stretch` times as
    long, to within 1%. It may come out pointing any way. `stretch` is from 0.5 to 5.

    >>> layer = lens(Vector([1, 2]), 3)
    >>> (layer(Vector([1, 2])) - Vector([0.5, 0.5])).norm() < 0.001
    True
    >>> round((layer(Vector([1.001, 2])) - layer(Vector([1, 2]))).norm() / 0.001, 1)
    3.0
    """
    raise NotImplementedError


def unfold_xor(corners: list[Vector]) -> Network:
    """A 2-2-1 sigmoid Network that is sure of XOR, on the four corners of any
    parallelogram.

    They are given in order round it, either way. The output must be above 0.9 at
    corners[0] and corners[2], and below 0.1 at corners[1] and corners[3]. No other
    point is tried. A side may be as short as 0.5, and a corner as sharp as 20 degrees.

    >>> corners = [Vector([0, 0]), Vector([2, 0]), Vector([3, 1]), Vector([1, 1])]
    >>> network = unfold_xor(corners)
    >>> [network(corners[0])[0] > 0.9, network(corners[1])[0] < 0.1]
    [True, True]
    """
    raise NotImplementedError


def mirrored(network: Network) -> Network:
    """A 2-2-1 sigmoid Network that has the same output as this one, at every point.

    But each of its hidden weights and hidden biases is minus the one in the same
    place here. `network` is a 2-2-1 sigmoid Network too.

    >>> hidden = Layer(Matrix([[2, 1], [0, 3]]), Vector([1, -1]))
    >>> network = Network([hidden, Layer(Matrix([[4, -1]]), Vector([-2]))])
    >>> mirrored(network).layers[0].weights == -1 * hidden.weights
    True
    >>> (mirrored(network)(Vector([1, 0])) - network(Vector([1, 0]))).norm() < 1e-6
    True
    """
    raise NotImplementedError


def diamond(centre: Vector, radius: float) -> Network:
    """A 2-4-1 Network, of four ReLU units and a sigmoid output, that says 1 inside a
    diamond.

    That is where a point's distance across from `centre`, and its distance up or
    down from it, add up to less than `radius`. It is tried out to 10 each way,
    except within 0.05 of the edge.

    >>> network = diamond(Vector([1, 1]), 2)
    >>> [network.predict(Vector([2.5, 1])), network.predict(Vector([2.5, 0]))]
    [1, 0]
    """
    raise NotImplementedError


def stripe(a: Vector, b: Vector, width: float) -> Network:
    """A 2-2-1 sigmoid Network that says 1 within `width / 2` of the line through `a`
    and `b`.

    The line has no ends, and `width` is from 0.5 to 3. The network is tried out to
    10 each way, except within 0.05 of the stripe's edges.

    >>> network = stripe(Vector([0, 1]), Vector([2, 1]), width=1)
    >>> [network.predict(Vector([9, 1.4])), network.predict(Vector([1, 0.4]))]
    [1, 0]
    """
    raise NotImplementedError


def wedge(corner: Vector, a: Vector, b: Vector) -> Network:
    """A 2-2-1 sigmoid Network that says 1 in a wedge, like an endless slice of cake.

    One edge is the ray from `corner` through `a`, and the other is the ray through
    `b`. The wedge is the smaller angle between them. It is tried out to 10 each way,
    except within 0.05 of them.

    >>> network = wedge(Vector([1, 0]), Vector([2, 0]), Vector([2, 1]))
    >>> [network.predict(Vector([9, 3])), network.predict(Vector([1, 3]))]
    [1, 0]
    """
    raise NotImplementedError


def recover_layer(pairs: list[tuple[Vector, Vector]]) -> Layer:
    """The Layer of two sigmoid units that made these three (input, output) pairs.

    The three inputs never lie on one line, so only one layer fits. It must give each
    output to within 0.000001.

    >>> inputs = [Vector([1, 0]), Vector([2, 1]), Vector([0, 2])]
    >>> outputs = [Vector([0.5, 0.2]), Vector([0.9, 0.5]), Vector([0.3, 0.6])]
    >>> layer = recover_layer(list(zip(inputs, outputs)))
    >>> (layer(Vector([2, 1])) - Vector([0.9, 0.5])).norm() < 0.00001
    True
    """
    raise NotImplementedError


def strictest_threshold(network: Network, examples: list[Example]) -> float:
    """A threshold at which `network.predict` misses no example of class 1.

    Of all such thresholds, it must be one that lets the fewest examples of class 0
    through. There are examples of both classes, and no two of their outputs are
    within 0.001 of each other.

    >>> network = Network([Layer(Matrix([[1, 0]]), Vector([0]))])
    >>> a, b, c = Vector([-2, 0]), Vector([-1, 0]), Vector([1, 0])
    >>> t = strictest_threshold(network, [Example(a, 0), Example(b, 1), Example(c, 0)])
    >>> [network.predict(a, t), network.predict(b, t), network.predict(c, t)]
    [0, 1, 1]
    """
    raise NotImplementedError


def fence(corners: list[Vector]) -> Network:
    """A sigmoid Network that says 1 inside a convex polygon of 3 to 6 corners.

    It has one hidden layer, with one unit for each side. The corners are given in
    order round the polygon, either way. It is tried out to 10 each way, except
    within 0.05 of the sides.

    >>> network = fence([Vector([0, 0]), Vector([0, 2]), Vector([3, 0])])
    >>> [network.predict(Vector([1, 1])), network.predict(Vector([2, 1]))]
    [1, 0]
    """
    raise NotImplementedError


def islands(first: list[Vector], second: list[Vector]) -> Network:
    """A sigmoid Network with two hidden layers, that says 1 inside either of two
    polygons.

    Each is convex, with 3 to 6 corners in order round it, either way. They do not
    touch. A hidden layer may have up to 50 units. It is tried out to 10 each way,
    except within 0.05 of the sides.

    >>> first = [Vector([-3, 0]), Vector([-1, 0]), Vector([-2, 2])]
    >>> network = islands(first, [Vector([1, 0]), Vector([2, 2]), Vector([3, 0])])
    >>> [network.predict(Vector([-2, 1])), network.predict(Vector([0, 1]))]
    [1, 0]
    """
    raise NotImplementedError
