"""Numbers with a sign or a unit, as a spreadsheet saves them: $41,200, 6.5% and 5 kg."""

import re
from collections import Counter
from functools import lru_cache

from .cells import looks_numeric, number, unquoted

_LONGEST = 60  # characters
_MONEY = (
    r"[A-Z]{0,2}\$|[£¥฿\u20a0-\u20c0\uffe5\uffe6円元]|Rs\.?|R[Mp]?(?=\s)|kr\.?|zł|Kč"
    r"|USD|EUR|GBP|CHF|INR|JPY|CNY|CAD|AUD|NZD|SEK|NOK|DKK|PLN|BRL|MXN|ZAR"
    r"|AED|SAR|TRY|KRW|RUB|SGD|HKD|NGN|KES|PHP|IDR|MYR|THB|PKR|CZK|HUF|ILS|EGP|VND"
)
_MINUS = "[-\N{MINUS SIGN}]"
_SIGNS = '%\N{FULLWIDTH PERCENT SIGN}‰℃℉"'
_AMOUNT = re.compile(
    rf"(?P<open>\(|{_MINUS}|\+)?(?P<money>{_MONEY})?\s*(?P<inner>\(|{_MINUS})?\s*"
    r"(?P<digits>[\d.,'\s]*\d(e[+-]?\d+)?|-)(?P<space>\s*)"
    rf"(?P<unit>{_MONEY}|[{_SIGNS}]|(sq\.? |fl\.? |mm |°\s?|/?)[^\W\d][\w/°·^]*\.?|°)?\)?"
)
_KNOWN_UNIT = re.compile(
    rf"(?i){_MONEY}|[{_SIGNS}]|[°º].*|.*/.+|[kmµμcdn]?(g|m|l|s)[23²³]?|[kmg]?(b|bp|hz|w|wh|v|pa|j|cal)"
    r"|lb|oz|ft|in|inche?|mi|mph|kph|rpm|bpm|ppm|mmhg|psi|bar|db|mah|cc|b?hp|px|k|x|sq.*"
    r"|h|hr|hour|min|minute|sec|second|day|week|month|yr|year"
)
_NAME = re.compile(  # 2013 FAIL, 2013 Q1 and 3 May have no unit
    r"[A-Z]{3,}\.?|[A-Z].*\d|(Jan|Feb|Mar|Apr|May|Ju[nl]|Aug|Sep|Oct|Nov|Dec)[a-z]*(?<!s)\.?"
)
_LAKHS = re.compile(r"\d\d?(,\d\d)+,\d{3}(\.\d+)?")  # as India groups digits


@lru_cache(maxsize=4096)
def split_unit(cell: str) -> tuple[str, str]:
    """An amount's number, and one spelling for its unit. Any other cell has the unit "".

    >>> [split_unit(cell) for cell in ["($1,200)", "(7)", "5 Lbs", "3 apples", "2013FAIL"]]
    [('-1,200', '$'), ('-7', ''), ('5', 'lb'), ('3', 'apple'), ('2013FAIL', '')]
    """
    if not cell.strip("0123456789.,-"):  # as most are
        return cell, ""
    cell = unquoted(cell)
    if len(cell) > _LONGEST or not (found := _AMOUNT.fullmatch(cell)):
        return cell, ""
    written, digits = (found["money"] or "") + (found["unit"] or ""), found["digits"]
    unit = re.sub(r"(?<=[a-z]{2})s$|[\s.]", "", written.casefold().rstrip("."))
    is_money = found["money"] or re.fullmatch(_MONEY, written)
    if is_money and digits == "-":  # an accountant's nought
        digits = "0"
    elif _LAKHS.fullmatch(digits):
        digits = digits.replace(",", "")
    if "(" in cell or ")" in cell:  # an accountant's minus
        is_one = cell.count("(") == cell.count(")") and (is_money or unit in ("", "%"))
    else:
        is_one = (
            is_money or is_known_unit(unit) or (found["space"] and not _NAME.fullmatch(written))
        )
    if not (is_one and looks_numeric(digits)):
        return cell, ""
    is_negative = found["inner"] or found["open"] not in (None, "+")
    return f"-{digits}" if is_negative else digits, unit


def is_known_unit(unit: str) -> bool:
    return bool(_KNOWN_UNIT.fullmatch(unit))


def is_amount(cell: str) -> bool:
    """Is it a number, with or without a unit?"""
    return looks_numeric(split_unit(cell)[0])


def usual_unit(counts: Counter[str]) -> str:
    """The unit of most of a column's numbers, or "". A nought needs none."""
    units: Counter[str] = Counter()
    for cell, count in counts.items():
        digits, unit = split_unit(cell)
        if unit or (digits != "0" and digits[-1:].isdigit()):
            units[unit] += count
    return max(units, key=lambda unit: (units[unit], unit), default="")


def in_unit(cell: str, unit: str) -> str:
    """The cell's number if it has this unit or none, and otherwise the cell."""
    digits, own = split_unit(cell)
    return digits if own in ("", unit) else cell


def amount(cell: str, unit: str, decimal: str) -> float | None:
    """The cell's value in a column that has this unit, or None. 6.5% is 6.5.

    >>> [amount(cell, "%", ".") for cell in ["6.5%", "6.5", "0.065", "6.5 kg"]]
    [6.5, 6.5, None, None]
    """
    value = number(cell, decimal)
    if value is None:
        return number(in_unit(cell, unit), decimal)
    could_be_a_share = unit == "%" and 0 < abs(value) < 1
    return None if could_be_a_share else value
