"""A model, together with what it must remember of its table."""

from dataclasses import dataclass
from functools import cached_property

from ...common import InputError
from ...evaluation import Scale
from ...multiclass import MulticlassPerceptron
from ...network import Network
from ...perceptron import Perceptron
from ...vector import Vector
from ..choosing import Input, Schema

Model = Perceptron | MulticlassPerceptron | Network


@dataclass(frozen=True)
class TableModel:
    """A model, with the scaling, columns and class names of the table that it learned from."""

    trained: Model  # takes standardised features
    scale: Scale
    schema: Schema

    @cached_property
    def model(self) -> Model:
        """The model with the scaling built in, so that it takes the table's own units."""
        return self.scale.built_into(self.trained)

    @cached_property
    def features(self) -> list[str]:
        return self.schema.features()

    @property
    def class_names(self) -> list[str]:
        return list(self.schema.classes)

    @property
    def classes(self) -> int:
        return len(self.schema.classes)

    def predict(self, features: Vector) -> int:
        """The class's number, for features in the table's own units."""
        return self.model.predict(features)


def by_position(model: Model) -> TableModel:
    """A model that was saved with no table takes the columns in order, with any label last."""
    features, classes = count_features_and_classes(model)
    try:
        model.predict(Vector([0] * features))
    except ValueError as error:  # a Network with several outputs says that it cannot
        raise InputError(str(error)) from None
    inputs, names = [Input(i) for i in range(features)], [str(i) for i in range(classes)]
    schema = Schema([""] * (features + 1), inputs, features, names, False, ".")
    return TableModel(model, Scale(Vector([0] * features), Vector([1] * features)), schema)


def count_features_and_classes(model: Model) -> tuple[int, int]:
    if isinstance(model, Perceptron):
        return len(model.weights), 2
    first = model.layers[0] if isinstance(model, Network) else model
    return first.weights.shape[1], getattr(model, "classes", 2)
