"""What a newer Python allows earns a warning there, and a result of its own kind on an older."""

import sys

import pytest
from course.work import verdict

RIGHT = "\nreturn int(weighted_sum > 0)"


@pytest.mark.parametrize(
    ("minor", "body", "foot"),
    [
        (11, "import math\nmath.cbrt(8)", ""),
        (12, "import math as m\nm.sumprod([1], [2])", ""),
        (12, "from math import sumprod", ""),
        (12, "sumprod([1], [2])", "from math import sumprod"),
        (12, "sumprod([1], [2])", "from math import *"),
        (12, "itertools.batched([1], 1)", "import itertools"),
        (13, "import math\nmath.fma(1, 2, 3)", ""),
        (12, """print(f"{ {"a": 1}["a"] }" if 0 else f"it is {len("a")}")""", ""),
        (12, """print(f'{', '.join('ab')}')""", ""),
        (12, r"""print(f"{'\n'.join('ab')}")""", ""),
        (12, "pass", "type Number = float"),
        (12, "pass", "def same[T](x: T) -> T: return x"),
        (14, "try: pass\nexcept ValueError, TypeError: pass", ""),
    ],
)
def test_a_newer_feature_is_named_with_its_version(minor, body, foot):
    result = verdict("step", body + RIGHT, activations=foot)
    if sys.version_info >= (3, minor):
        [note] = result.notes
        assert result.score and note.kind == "newer_python" and f"Python 3.{minor}" in note.text
    else:
        assert (result.status, result.kind) == ("error", "newer_python")
        assert f"needs Python 3.{minor}" in result.message and result.place.line


@pytest.mark.parametrize(
    "body",
    [
        """print(f"{weighted_sum} is", "it", f"{'a'}\\n", f"{{", "}}", f"{{\\n}}")""",
        '# math.sumprod, f"{a["b"]}"',
        '"""\ntype x = 1\n"""',
        "import math\ntry:\n    math.fma(1, 2, 3)\nexcept AttributeError:\n    pass",
        "import math\nif hasattr(math, 'fma'):\n    math.fma(1, 2, 3)",
        "def sumprod(): pass\nsumprod()",
    ],
)
def test_code_that_every_python_runs_earns_no_note(body):
    result = verdict("step", body + RIGHT)
    assert result.score and not result.notes


@pytest.mark.parametrize(
    "body", ['print(f"{weighted_sum")', "import math\nmath.sumprods", "fma(1)"]
)
def test_a_slip_is_not_put_down_to_the_version(body):
    assert verdict("step", body + RIGHT).kind in ("unreadable", "answer")
