"""From cells to examples: which column is the label, which are features, and which rows count."""

from .columns import Column, column_names, columns_of, menu
from .examples import Dataset, Selection
from .features import look_like_pixels
from .schema import Decoder, Input, Schema, Spellings, Values, features_of
from .selection import Prepared, Request, prepare, select
from .summary_rows import summaries

__all__ = [
    "Column",
    "Dataset",
    "Decoder",
    "Input",
    "Prepared",
    "Request",
    "Schema",
    "Selection",
    "Spellings",
    "Values",
    "column_names",
    "columns_of",
    "features_of",
    "look_like_pixels",
    "menu",
    "prepare",
    "select",
    "summaries",
]
