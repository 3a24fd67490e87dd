"""Guards against bad input, and the wording of their errors. There is no mathematics here."""

from collections.abc import Iterable, Sequence, Sized
from math import inf, isfinite
from typing import Any, TypeVar

Answer = TypeVar("Answer")  # NotImplemented stands in for whatever the operator would give


def is_number(value: Any) -> bool:
    """Is this an ordinary number, as opposed to text, NaN or infinity?"""
    try:
        return isfinite(value)
    except (TypeError, OverflowError):
        return False


def finite_numbers(entries: Iterable[float]) -> tuple[float, ...]:
    """The entries of a Vector, or an error that says which one is not a finite number."""
    if type(entries) is not list and type(entries) is not tuple:
        if not _is_in_order(entries):
            raise ValueError(f"A Vector needs a list of numbers, like [1, 2], not {entries!r}.")
        entries = list(entries)
    try:
        if entries and isfinite(sum(entries, 0.0)):  # one quick test for all of them
            return tuple(entries)
    except (TypeError, OverflowError):
        pass
    if not entries:
        raise ValueError("A Vector or a row needs at least one number.")
    for position, entry in enumerate(entries):
        if not is_number(entry):
            hint = " Turn text into a number with float()." if isinstance(entry, str) else ""
            raise ValueError(f"Entry {position} must be a finite number, not {entry!r}.{hint}")
    return tuple(entries)


def _is_in_order(items: Any) -> bool:
    """A dictionary would give its keys, and a set would lose the order and any repeats."""
    return hasattr(items, "__iter__") and not isinstance(items, (dict, set, frozenset))


def rectangle(rows: Iterable[Any], vector: type[Any]) -> tuple[Any, ...]:
    """The rows of a Matrix, each made a `vector`, or an error that says what is wrong with them."""
    if type(rows) is not list:
        if not _is_in_order(rows):
            raise _not_rows(rows)
        rows = list(rows)
    checked = []
    for row in rows:
        if type(row) is not vector:
            try:
                row = vector(row)
            except ValueError:
                if hasattr(row, "__iter__"):
                    raise
                raise _not_rows(rows) from None
        checked.append(row)
        if len(row._entries) != len(checked[0]._entries):
            raise _ragged(rows)
    if not checked:
        raise _ragged(rows)
    return tuple(checked)


def _ragged(rows: Iterable[Any]) -> ValueError:
    lengths = [len(row) for row in rows if isinstance(row, Sized)]
    detail = f", but these rows have lengths {lengths}" if lengths else ""
    return ValueError(f"A Matrix needs one or more rows of the same length{detail}.")


def _not_rows(rows: Any) -> ValueError:
    return ValueError(f"A Matrix needs a list of rows, like [[1, 2], [3, 4]], not {rows!r}.")


def mismatch(action: str, ours: Any, other: Any) -> Exception:
    """The error that says why `other` cannot be paired, entry by entry, with a Vector or Matrix."""
    if not isinstance(other, _family(ours)):
        kind = _family(ours).__name__
        return TypeError(f"To {action}, both must be a {kind}, but one is {other!r}.{_cure(other)}")
    if hasattr(ours, "shape"):
        return _wrong_shape(action, ours.shape, other.shape)
    return ValueError(
        f"To {action}, the vectors must have the same number of entries, "
        f"but {ours} has {len(ours)} and {other} has {len(other)}."
    )


def refuse(action: str, ours: Any, other: Any) -> Answer:  # type: ignore[type-var]
    """Raise an operator's error. Someone else's class gets Python's usual chance to do the job."""
    if isinstance(other, _family(ours)) or type(other) in (list, tuple):
        raise mismatch(action, ours, other)
    return NotImplemented  # type: ignore[no-any-return]


def refuse_product(matrix: Any, other: Any) -> Answer:  # type: ignore[type-var]
    """`refuse`, for a Matrix on the left of @."""
    if type(other) in (list, tuple):
        raise TypeError(f"To multiply, @ needs a Vector or a Matrix, not {other!r}.{_cure(other)}")
    if not isinstance(other, (_family(matrix), _family(matrix[0]))):
        return NotImplemented  # type: ignore[no-any-return]
    raise ValueError(
        f"Cannot multiply: each row on the left has {matrix.shape[1]} entries, "
        f"but the vector or column on the right has {len(other)}."
    )


def _family(ours: Any) -> type[Any]:
    """Vector or Matrix itself, even if this is one of someone's subclasses."""
    return next(kind for kind in type(ours).__mro__ if kind.__name__ in ("Vector", "Matrix"))


def _cure(value: Any) -> str:
    if not isinstance(value, (list, tuple)):
        return ""
    if all(map(is_number, value)):
        return f" Write Vector({value!r})."
    are_rows = all(isinstance(row, Iterable) and all(map(is_number, row)) for row in value)
    return f" Write Matrix({value!r})." if are_rows else ""


def require_kind(name: str, value: Any, kind: type[Any]) -> None:
    if not isinstance(value, kind):
        raise TypeError(f"{name} must be a {kind.__name__}, not {value!r}.{_cure(value)}")


def require_directions(vector: Any, other: Any) -> None:
    """An angle needs two Vectors of the same size, neither of them all zeros."""
    if not isinstance(other, _family(vector)) or len(vector) != len(other):
        raise mismatch("measure an angle", vector, other)
    if not (any(vector) and any(other)):
        raise ValueError(f"{vector} and {other} make no angle: a zero vector has no direction.")


def require_shape(matrix: Any, shape: tuple[int, int], action: str) -> None:
    if matrix.shape != shape:
        raise _wrong_shape(action, shape, matrix.shape)


def _wrong_shape(action: str, wanted: tuple[int, int], shape: tuple[int, int]) -> ValueError:
    return ValueError(
        f"To {action}, the matrix must be {wanted[0]} x {wanted[1]}, "
        f"but it is {shape[0]} x {shape[1]}."
    )


def require_units(name: str, weights: Any, bias: Any, matrix: type[Any], vector: type[Any]) -> None:
    """Units side by side need a Matrix of weights, and a bias for each of its rows."""
    if not (isinstance(weights, matrix) and isinstance(bias, vector)):
        raise TypeError(
            f"A {name} needs a Matrix of weights and a Vector of biases."
            f"{_cure(weights)}{_cure(bias)}"
        )
    if len(weights) != len(bias):
        raise ValueError(
            f"A {name} needs one bias for each row of weights, "
            f"but there are {len(weights)} rows and {len(bias)} biases."
        )


def require_fitting(layers: Sequence[Any]) -> None:
    """Each layer must give as many outputs as the next one takes."""
    if not layers:
        raise ValueError("A Network needs at least one Layer.")
    for k in range(1, len(layers)):
        outputs, inputs = len(layers[k - 1].bias), layers[k].weights.shape[1]
        if outputs != inputs:
            raise ValueError(
                f"layers[{k - 1}] gives {outputs} outputs, but each unit of "
                f"layers[{k}] has {inputs} weights. They must match."
            )


def require_model(model: Any, part: str = "predict") -> None:
    """Catch the result of training where the model inside it belongs."""
    if hasattr(model, part):
        return
    for name, field in [("run", "perceptron"), ("fit", "network")]:
        if hasattr(getattr(model, field, None), part):
            raise TypeError(
                f"This is a {type(model).__name__}, which holds the model. "
                f"If you called it `{name}`, write {name}.{field}."
            )
    raise TypeError(f"This needs a model that has .{part}, not a {type(model).__name__}.")


def not_a_number(function: str) -> ValueError:
    return ValueError(f"{function} needs a number, and got nan (which means 'not a number').")


def require_number(name: str, value: Any) -> None:
    if not (isfinite(value) if type(value) is float else is_number(value)):
        raise ValueError(f"{name} must be a finite number, not {value!r}.")


def require_rate(learning_rate: Any) -> None:
    if type(learning_rate) is float and 0 < learning_rate < inf:  # the usual case, quickly
        return
    if not (is_number(learning_rate) and learning_rate > 0):
        raise ValueError(
            f"learning_rate must be a positive number, such as 1.0, not {learning_rate!r}."
        )


def require_count(name: str, value: Any, least: int = 1) -> None:
    if not (isinstance(value, int) and value >= least):
        raise ValueError(f"{name} must be a whole number, {least} or more, not {value!r}.")


def require_sizes(sizes: Any) -> None:
    if not isinstance(sizes, Iterable):
        raise ValueError(f"The sizes of the layers go in a list. Write hidden=({sizes},).")
    for size in sizes:
        require_count("The size of a layer", size)


def require_label(label: Any) -> None:
    if label not in (0, 1):
        raise ValueError(f"A label must be 0 or 1, not {label!r}.{_signed(label)}")


MOST_CLASSES = 10_000  # each class gets its own weights, so a stray huge label would fill memory


def require_class(label: Any, classes: int = MOST_CLASSES) -> None:
    if not (is_number(label) and label == int(label) and 0 <= label < classes):
        raise ValueError(
            f"A label must be a whole number from 0 to {classes - 1}, not {label!r}."
            f"{_signed(label)}"
        )


def _signed(label: Any) -> str:
    return " If your labels are -1 and +1, change each -1 to 0." if label == -1 else ""
