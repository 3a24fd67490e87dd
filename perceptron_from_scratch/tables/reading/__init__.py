"""From bytes to cells: a file's lines, their layout, the header, and then the whole table."""

from .amounts import amount, in_unit, is_amount, is_known_unit, split_unit, usual_unit
from .cells import exact_key, is_gap, is_label, looks_numeric, name_key, number, unquoted, value_key
from .decimals import MARKS, OTHER_MARK, column_mark
from .head import Expected
from .lines import Row
from .table import LIMITS, Reader, Table, read_table

__all__ = [
    "LIMITS",
    "MARKS",
    "OTHER_MARK",
    "Expected",
    "Reader",
    "Row",
    "Table",
    "amount",
    "column_mark",
    "exact_key",
    "in_unit",
    "is_amount",
    "is_gap",
    "is_known_unit",
    "is_label",
    "looks_numeric",
    "name_key",
    "number",
    "read_table",
    "split_unit",
    "unquoted",
    "usual_unit",
    "value_key",
]
