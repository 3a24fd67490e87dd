"""The pencil problems. A template's name and a seed say which problem is meant."""

from ...problems import as_html, draw, problem_html


def problem(name: str, seed: int) -> dict[str, str]:
    drawn = draw(name, seed)
    return {"text": problem_html(drawn, for_phones=True), "working": as_html(drawn.working)}


def mark(name: str, seed: int, typed: str) -> dict[str, object]:
    verdict = draw(name, seed).mark(typed)
    return {"right": verdict.right, "message": verdict.message}
