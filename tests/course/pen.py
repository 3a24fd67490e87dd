"""Digits as people draw them with a mouse or a finger. The digit network never trains on these."""

from math import cos, radians, sin
from random import Random


def arc(x, y, wide, tall, start, stop):
    """Part of an ellipse. 0 degrees is to the right, and 90 is at the top."""
    angles = [radians(start + (stop - start) * i / 24) for i in range(25)]
    return [(x + wide * cos(a), y - tall * sin(a)) for a in angles]


# Each is a list of strokes, in a box 60 wide and 100 tall, with y going down.
DRAWINGS = {
    "0 oval": [arc(30, 50, 30, 50, 90, 450)],
    "0 round": [arc(30, 50, 46, 50, 70, 445)],
    "0 not closed": [arc(30, 50, 28, 50, 100, 425)],
    "0 boxy": [[(0, 0), (0, 100), (60, 100), (60, 0), (0, 0)]],
    "1 plain": [[(30, 0), (30, 100)]],
    "1 bowed": [arc(20, 50, 8, 52, 75, -75)],
    "1 with a flag": [[(12, 22), (35, 0), (35, 100)]],
    "1 with a long flag": [[(0, 42), (40, 0), (40, 100)]],
    "1 with a foot": [[(10, 20), (30, 0), (30, 100)], [(5, 100), (55, 100)]],
    "2 printed": [[*arc(30, 26, 28, 26, 170, -40), (0, 100), (62, 100)]],
    "2 like a z": [[(2, 0), (58, 0), (0, 100), (62, 100)]],
    "2 looped": [[*arc(28, 40, 26, 40, 150, -60), *arc(15, 88, 16, 12, -30, -300), (64, 100)]],
    "2 swan": [[*arc(30, 24, 26, 24, 200, -60), *arc(45, 100, 45, 52, 110, 180), (60, 98)]],
    "3 round": [arc(28, 24, 27, 24, 160, -90) + arc(28, 74, 31, 26, 90, -160)],
    "3 flat top": [[(4, 0), (56, 0), *arc(27, 70, 32, 30, 100, -150)]],
    "3 wide open": [arc(8, 25, 48, 25, 95, -85) + arc(8, 75, 52, 25, 85, -95)],
    "3 small head": [arc(28, 18, 20, 18, 170, -90) + arc(28, 68, 32, 32, 90, -170)],
    "4 closed": [[(46, 100), (46, 0), (0, 68), (64, 68)]],
    "4 open": [[(6, 0), (2, 56), (62, 56)], [(48, 0), (48, 100)]],
    "4 like a chair": [[(0, 0), (0, 48), (55, 48)], [(55, 0), (55, 100)]],
    "4 short stem": [[(32, 0), (0, 70), (64, 70)], [(42, 40), (42, 100)]],
    "5 printed": [[(56, 0), (10, 0), *arc(27, 68, 31, 32, 130, -150)]],
    "5 in two strokes": [[(12, 0), *arc(24, 72, 32, 28, 115, -135)], [(12, 2), (64, 0)]],
    "5 like an s": [arc(30, 24, 26, 24, 40, 270) + arc(30, 74, 28, 26, 90, -150)],
    "5 boxy": [[(58, 0), (2, 0), (2, 46), (58, 46), (58, 100), (0, 100)]],
    "6 printed": [arc(36, 60, 36, 60, 65, 190) + arc(30, 71, 30, 29, 180, 540)],
    "6 straight back": [[(44, 0), *arc(30, 73, 28, 27, 155, 515)]],
    "6 small loop": [arc(48, 75, 44, 75, 95, 180) + arc(27, 81, 23, 19, 180, 530)],
    "6 boxy": [[(55, 0), (0, 0), (0, 100), (58, 100), (58, 50), (0, 50)]],
    "7 plain": [[(0, 0), (60, 0), (20, 100)]],
    "7 crossed": [[(0, 0), (60, 0), (22, 100)], [(16, 52), (62, 52)]],
    "7 with a serif": [[(0, 22), (0, 0), (58, 0), (34, 100)]],
    "7 curved": [[(0, 2), *arc(90, 100, 66, 112, 117, 180)]],
    "8 two rings": [arc(30, 23, 24, 23, 0, 360), arc(30, 73, 30, 27, 0, 360)],
    "8 one stroke": [[*arc(30, 21, 26, 21, -40, 220), *arc(30, 78, 28, 22, 40, -220), (50, 34)]],
    "8 big head": [arc(30, 28, 30, 28, 0, 360), arc(30, 78, 22, 22, 0, 360)],
    "8 not closed": [[*arc(30, 22, 25, 22, 50, 230), *arc(28, 78, 25, 22, 45, -225), (60, 14)]],
    "9 straight stem": [[*arc(28, 25, 28, 25, 10, 370), (56, 100)]],
    "9 leaning stem": [[*arc(30, 26, 28, 26, -10, 350), (28, 100)]],
    "9 hooked": [arc(30, 28, 29, 28, 0, 360) + arc(26, 45, 34, 55, 10, -125)],
    "9 boxy": [[(58, 48), (0, 48), (0, 0), (58, 0), (58, 100), (4, 100)]],
}


def tries(count, seed=0):
    """Each drawing, `count` times: from a tenth of the pad to most of it, anywhere, and shaky."""
    random = Random(seed)
    for name, strokes in DRAWINGS.items():
        for _ in range(count):
            size, width = random.uniform(0.001, 0.008), random.uniform(0.7, 1.3)
            lean, turn = random.uniform(-0.1, 0.3), random.uniform(-0.1, 0.1)
            left, top = random.uniform(0.05, 0.4), random.uniform(0, 1 - 100 * size)
            shaky = [[(random.gauss(x, 1.5), random.gauss(y, 1.5)) for x, y in s] for s in strokes]
            leaning = [[(width * x - lean * (y - 50), y + turn * x) for x, y in s] for s in shaky]
            yield name, [[(left + size * x, top + size * y) for x, y in s] for s in leaning]
