"""What the pages call. It runs under Pyodide, in a worker, and all values travel as JSON."""

import json
from collections.abc import Callable
from importlib import import_module

from ...common import InputError

_listeners: list[Callable[[str], object]] = []


def answer(request: str, listener: Callable[[str], object]) -> str:
    """Call the "folder.function" that a page names. An InputError's words are for the reader."""
    call = json.loads(request)
    module, _, function = call["name"].partition(".")
    _listeners[:] = [listener]
    try:
        value = getattr(import_module(f"{__name__}.{module}"), function)(*call["values"])
        return json.dumps({"kind": "result", "value": value}, allow_nan=False)
    except InputError as error:
        return json.dumps({"kind": "error", "value": str(error)})


def send(**event: object) -> None:
    """Tell the page something, while its call is still running."""
    _listeners[0](json.dumps(event))
