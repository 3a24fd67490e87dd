"""Saved models: their file, and their answers for a new table."""

from .model_file import ACTIVATIONS, load_model, model_text, save_model
from .predictions import Answers, predict_table
from .table_model import TableModel

__all__ = [
    "ACTIVATIONS",
    "Answers",
    "TableModel",
    "load_model",
    "model_text",
    "predict_table",
    "save_model",
]
