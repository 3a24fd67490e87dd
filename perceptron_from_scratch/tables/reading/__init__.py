"""From bytes to cells: a file's lines, their layout, the header, and then the whole table."""

from .cells import is_gap, is_label, looks_numeric, name_key, number, value_key
from .decimals import decimal_mark
from .head import Expected
from .lines import Row
from .table import LIMITS, Reader, Table, read_table

__all__ = [
    "LIMITS",
    "Expected",
    "Reader",
    "Row",
    "Table",
    "decimal_mark",
    "is_gap",
    "is_label",
    "looks_numeric",
    "name_key",
    "number",
    "read_table",
    "value_key",
]
