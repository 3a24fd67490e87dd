"""A quiz written out: a file for each format, and the folder that holds them all."""

from .folder import QUIZ_FILES, require_importable, write_quiz

__all__ = ["QUIZ_FILES", "require_importable", "write_quiz"]
