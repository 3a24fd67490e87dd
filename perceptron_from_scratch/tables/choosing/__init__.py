"""From cells to examples: which column is the label, which are features, and which rows count."""

from .columns import column_names, menu
from .schema import Encoder, Input, Schema
from .selection import Selection, select, select_in_full

__all__ = [
    "Encoder",
    "Input",
    "Schema",
    "Selection",
    "column_names",
    "menu",
    "select",
    "select_in_full",
]
