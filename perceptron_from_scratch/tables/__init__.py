"""A learner's CSV file, turned into examples: `read_table`, then `select`.

A trained model is kept with `save_model`, and fetched with `load_model`.

`__all__` is what users may rely on. The other names here are for the project's other packages.

    reading/        from bytes to cells
    choosing/       from cells to examples
    experiment.py   from examples to a trained model, and its scores
    saved/          a model's file, and its answers for a new table
"""

from .bundled_data import digits, penguins
from .choosing import (
    Column as Column,
    Input as Input,
    Prepared as Prepared,
    Request as Request,
    Schema as Schema,
    Selection,
    columns_of as columns_of,
    prepare as prepare,
    select,
)
from .experiment import (
    Experiment as Experiment,
    Scores as Scores,
    separable_if_small as separable_if_small,
)
from .reading import LIMITS as LIMITS, Table, number as number, read_table
from .saved import (
    ACTIVATIONS as ACTIVATIONS,
    Answers as Answers,
    TableModel,
    load_model,
    model_text as model_text,
    predict_table as predict_table,
    save_model,
)

__all__ = [
    "Selection",
    "Table",
    "TableModel",
    "digits",
    "load_model",
    "penguins",
    "read_table",
    "save_model",
    "select",
]
