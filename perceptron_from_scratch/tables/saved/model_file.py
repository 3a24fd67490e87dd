"""Saving a model as plain JSON, and loading it again. docs/tables.md describes the format."""

import json
from fractions import Fraction
from math import isfinite, tanh
from os import PathLike
from pathlib import Path
from typing import Any

from ...activations import relu, sigmoid, step
from ...common import InputError, write_file
from ...evaluation import Scale
from ...matrix import Matrix
from ...multiclass import MulticlassPerceptron
from ...network import Layer, Network
from ...perceptron import Perceptron
from ...probabilities import SoftmaxNetwork, identity
from ...tuning import Activation
from ...vector import Vector
from ..choosing import Input, Schema
from .table_model import Model, TableModel, count_features_and_classes

FORMAT = 2  # the newest. A model that has no unit and no fill is still written as format 1.
MAX_MODEL_BYTES = 100_000_000
ACTIVATIONS: dict[str, Activation] = {"sigmoid": sigmoid, "tanh": tanh, "relu": relu}
_SAVED_ACTIVATIONS = ACTIVATIONS | {"step": step, "identity": identity}
_KINDS = {
    Perceptron: "perceptron",
    MulticlassPerceptron: "multiclass perceptron",
    Network: "network",
    SoftmaxNetwork: "softmax network",
}


def save_model(model: Model | TableModel, path: str | PathLike[str]) -> None:
    """Write a model to a new file. It is an error if the file exists."""
    write_file(Path(path), model_text(model))


def model_text(model: Model | TableModel) -> str:
    """What a model's file holds."""
    return json.dumps(_as_json(model), indent=1, allow_nan=False, default=float) + "\n"


def load_model(path: str | PathLike[str]) -> Model | TableModel:
    """The model that was saved. A file from `perceptron train --model` gives a TableModel."""
    with Path(path).open("rb") as file:
        if Path(path).stat().st_size > MAX_MODEL_BYTES:
            raise InputError(f"{path} is past a model's limit of {MAX_MODEL_BYTES // 10**6} MB.")
        try:
            saved = json.load(file)
        except (ValueError, RecursionError) as error:
            raise InputError(
                f"{path} is not a saved model, or is damaged: it is not valid JSON ({error})."
            ) from None
    version = saved.get("format") if isinstance(saved, dict) else None
    if type(version) is not int or version < 1:
        raise InputError(
            f"{path} is not a saved model, or is damaged: it has no format number. "
            "To make one, use: perceptron train FILE --model FILE.json"
        )
    if version > FORMAT:
        raise InputError(
            f"{path} has format {version}, from a newer release. This one reads up to format "
            f"{FORMAT}, so upgrade perceptron-from-scratch."
        )
    try:
        model = _model(saved)
        return model if saved["table"] is None else _table_model(model, saved)
    except KeyError as error:
        raise InputError(f"{path} is damaged: {error} is missing.") from None
    except (ValueError, OverflowError) as error:
        raise InputError(f"{path} is damaged: {str(error)[:300]}") from None


def _layers(model: Model) -> list[tuple[Matrix, Vector, Activation]]:
    if isinstance(model, Perceptron):
        return [(Matrix([model.weights]), Vector([model.bias]), step)]
    if isinstance(model, MulticlassPerceptron):
        return [(model.weights, model.bias, identity)]
    return [(layer.weights, layer.bias, layer.activation) for layer in model.layers]


def _as_json(model: Model | TableModel) -> dict[str, Any]:
    if isinstance(model, TableModel):
        table = {name: list(values) for name, values in model.scale._asdict().items()}
        inputs = [entry._asdict() for entry in model.schema.inputs]
        version = 2 if any(e["unit"] or e["fill"] is not None for e in inputs) else 1
        if version == 1:
            inputs = [{key: entry[key] for key in ("column", "categories")} for entry in inputs]
        schema = model.schema._asdict() | {"inputs": inputs}
        return _as_json(model.trained) | {"format": version, "table": schema | table}
    # A learner's classes are subclasses of the same names. Any other might not be read back alike.
    kinds = [
        _KINDS[k] for k in _KINDS if isinstance(model, k) and type(model).__name__ == k.__name__
    ]
    if not kinds and isinstance(model, Perceptron) and isinstance(model.bias, Fraction):
        raise InputError(
            "This perceptron works in exact fractions, as the gap between its classes is too "
            "narrow for floats. A model file holds floats, and rounding would change its answers."
        )
    if not kinds:
        raise TypeError(
            "save_model takes a model and then a path. The model must be a Perceptron, a Network, "
            f"a MulticlassPerceptron or a SoftmaxNetwork, not a {type(model).__name__}. "
            "From a training run, save run.best or fit.network."
        )
    names = {activation: name for name, activation in _SAVED_ACTIVATIONS.items()}
    layers = []
    for weights, bias, activation in _layers(model):
        if activation not in names:
            raise InputError(
                f"A model file holds no code, so it cannot hold the activation {activation!r}. "
                f"It knows these: {', '.join(_SAVED_ACTIVATIONS)}."
            )
        rows = [list(row) for row in weights]
        layers.append({"activation": names[activation], "weights": rows, "bias": list(bias)})
    return {"format": 1, "kind": kinds[0], "table": None, "layers": layers}


def _model(saved: dict[str, Any]) -> Model:
    layers = []
    for layer in _list(saved, "layers", dict):
        name = _part(layer, "activation", str)
        _require(name in _SAVED_ACTIVATIONS, f"there is no activation called {name!r}")
        rows = [_numbers({"weights": row}, "weights") for row in _list(layer, "weights", list)]
        layers.append(Layer(Matrix(rows), _numbers(layer, "bias"), _SAVED_ACTIVATIONS[name]))
    kind = _part(saved, "kind", str)
    _require(kind in _KINDS.values(), f"there is no kind of model called {kind!r}")
    if kind.endswith("network"):
        return Network(layers) if kind == "network" else SoftmaxNetwork(layers)
    _require(len(layers) == 1, "a perceptron has one layer")
    weights, bias = layers[0].weights, layers[0].bias
    if kind == "multiclass perceptron":
        return MulticlassPerceptron(weights, bias)
    _require(len(bias) == 1, "a perceptron for two classes has one row of weights")
    return Perceptron(weights[0], bias[0])


def _input(entry: dict[str, Any], version: int) -> Input:
    categories = None if entry["categories"] is None else tuple(_list(entry, "categories", str))
    column = _part(entry, "column", int)
    if version == 1:
        return Input(column, categories)
    fill = entry["fill"]
    fits = fill in categories if categories else type(fill) in (int, float) and isfinite(fill)
    _require(fill is None or fits, "a 'fill' must be a number, or one of its input's categories")
    return Input(column, categories, _part(entry, "unit", str), fill)


def _table_model(model: Model, saved: dict[str, Any]) -> TableModel:
    table = _part(saved, "table", dict)
    inputs = [_input(entry, saved["format"]) for entry in _list(table, "inputs", dict)]
    header, label = _list(table, "header", str), _part(table, "label", int)
    classes, decimal = tuple(_list(table, "classes", str)), _part(table, "decimal", str)
    places = [label, *(entry.column for entry in inputs)]
    distinct = len(set(places) & set(range(len(header)))) == len(places)
    _require(distinct, "the label and the inputs must be different columns of the header")
    _require(decimal in (".", ","), "'decimal' must be a point or a comma")
    schema = Schema(header, inputs, label, classes, _part(table, "rest", bool), decimal)
    scale = Scale(_numbers(table, "means"), _numbers(table, "spreads"))
    _require(min(scale.spreads) > 0, "each of the 'spreads' must be above 0")

    features, outputs = count_features_and_classes(model)
    sizes = {features, len(schema.features()), len(scale.means), len(scale.spreads)}
    _require(len(sizes) == 1, "the weights, inputs and scaling differ in their number of features")
    _require(outputs == len(set(classes)) == len(classes), f"it must name {outputs} classes")
    whole = TableModel(model, scale, schema)
    whole.predict(scale.means)  # whatever else is wrong shows now, and not on some row of a table
    return whole


def _require(condition: bool, rule: str) -> None:
    if not condition:
        raise InputError(f"{rule}.")


def _part(saved: dict[str, Any], key: str, kind: type) -> Any:
    _require(type(saved[key]) is kind, f"{key!r} has the wrong kind of value")
    return saved[key]


def _list(saved: dict[str, Any], key: str, *kinds: type) -> list[Any]:
    items: list[Any] = _part(saved, key, list)
    _require(bool(items), f"{key!r} is empty")
    _require(set(map(type, items)) <= set(kinds), f"{key!r} holds the wrong kind of value")
    return items


def _numbers(saved: dict[str, Any], key: str) -> Vector:
    return Vector(_list(saved, key, int, float))
