"""What a user asks for, turned into a label, classes and features, and so into examples."""

from collections.abc import Sequence
from typing import NamedTuple

from ...common import InputError
from ..reading import Table
from .columns import Column, columns_of, find, find_all, menu
from .doubts import doubt_about, give_away_note
from .examples import Dataset, Plan, Selection, make_dataset
from .features import choose_features, look_like_pixels
from .give_aways import signs_of_classes
from .labels import choose_classes, guess_label
from .summary_rows import summaries


class Request(NamedTuple):
    """Columns are given by name, or by number from 1. Whatever is not given is worked out."""

    label: str | None = None
    features: Sequence[str] = ()
    ignore: Sequence[str] = ()
    classes: Sequence[str] = ()
    positive: str | None = None
    categories: Sequence[str] = ()


class Prepared(NamedTuple):
    """A table, ready to train on."""

    data: Dataset
    notes: list[str]
    give_aways: list[str]  # the columns in use that are likely to give the class away
    without: Dataset | None  # the data without those, if there are some, and others


def select(
    table: Table,
    label: str | None = None,
    features: Sequence[str] = (),
    ignore: Sequence[str] = (),
    classes: Sequence[str] = (),
    positive: str | None = None,
    categories: Sequence[str] = (),
) -> Selection:
    """Make examples from a table. Columns are given by name, or by number from 1."""
    request = Request(label, features, ignore, classes, positive, categories)
    return make_dataset(_plan(table, request, []), seed=0).selection


def prepare(table: Table, request: Request, seed: int = 0) -> Prepared:
    """As `select`, but dealt into training and test rows, and with all that a user should know."""
    notes = list(table.notes)
    plan = _plan(table, request, notes)
    data = make_dataset(plan, seed)
    labels = [plan.labels.get(plan.label.keys.get(cell, "")) for cell in plan.label.cells]
    # Many a pixel is inked in one class only, and is none the less a part of the picture.
    numbered = all(column.name[-1].isdigit() for column in plan.features)
    is_picture = numbered and look_like_pixels(data.training)
    judged = [] if is_picture else plan.features
    give_aways, signs = [], signs_of_classes(judged, labels)
    for column in judged:
        if note := give_away_note(column, plan.label, signs.get(column), plan.classes):
            give_aways.append(column)
        notes.append(note or doubt_about(column, plan.label, column in plan.text))
    others = [column for column in plan.features if column not in give_aways]
    without = make_dataset(plan._replace(features=others), seed) if give_aways and others else None
    names = [column.name for column in give_aways]
    return Prepared(data, list(filter(None, notes + data.notes)), names, without)


def _plan(table: Table, request: Request, notes: list[str]) -> Plan:
    totals = summaries(table.rows)
    columns = columns_of(table._replace(rows=[r for r in table.rows if r.line not in totals]))
    lists = request.features, request.ignore, request.categories
    chosen, ignored, text = (find_all(columns, names) for names in lists)
    label = _label(columns, request, chosen + ignored + text)
    if label in chosen + text:
        raise InputError(f"{label.name} is the label, so it cannot also be a feature.")
    labels, classes = choose_classes(label, request.classes, request.positive, notes)

    reasons, text = choose_features(columns, label, chosen, ignored, text)
    used = [column for column in dict.fromkeys(chosen + list(reasons)) if not reasons[column]]
    left_out = [(column.name, reason) for column, reason in reasons.items() if reason]
    if not used:
        account = menu([f"{name}: {reason}" for name, reason in left_out])
        raise InputError(f"No column is left to be a feature. Name one with --features.{account}")
    return Plan(label, labels, classes, used, text, left_out, list(totals.items()))


def _label(columns: list[Column], request: Request, named: list[Column]) -> Column:
    if request.label is not None:
        return find(columns, request.label)
    wanted = [request.positive] if request.positive else request.classes
    return guess_label([column for column in columns if column not in named], wanted, columns[-1])
