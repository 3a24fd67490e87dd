"""Files that hold a table in another format. Each is named, with the way to make a CSV of it."""

import re

BY_FIRST_BYTES = {
    b"PK\x03\x04": "a spreadsheet or a zip archive. Open it, and save it as CSV",
    b"\xd0\xcf\x11\xe0": "a spreadsheet. Open it, and save it as CSV",
    b"\x1f\x8b": "compressed. Unpack it first",
    b"PAR1\x15": "in the Parquet format. Export it as CSV",
    b"SQLite format": "an SQLite database. Export one of its tables as CSV",
    b"%PDF-": "a PDF. Copy its table into a spreadsheet, and save that as CSV",
}
ARFF = (
    "in Weka's ARFF format. To make it CSV, replace everything down to the line @data with one "
    "line of the attributes' names, parted by commas"
)
_LIBSVM = (
    "in the LIBSVM format, of a label and then index:value pairs. Convert it to CSV, with a "
    "column for each index, and 0 where a row has no pair"
)
_BY_FIRST_WORDS = {
    r"(?i)(%.*\n)*@relation\s": ARFF,
    r'(\[\s*)?\{\s*"[^"\n]*"\s*:|\[\s*\[': "JSON. Convert it to CSV, with a row for each example",
    r"(?i)<(!doctype|html|\?xml|table)\b": "a web page or XML. Download the raw CSV file instead",
}
_PAIRS = re.compile(r"[+-]?[\d.,]+(\s+qid:\d+)?(\s+\d+:[-+\d.eE]+)*")
_TIME = re.compile(r"\d\d?:[0-5]\d")


def text_format(lines: list[str]) -> str | None:
    """What a file that begins with these lines is, if it is not CSV."""
    lines = [line.strip() for line in lines if line.strip()]
    text = "\n".join(lines)
    for pattern, kind in _BY_FIRST_WORDS.items():
        if re.match(pattern, text):
            return kind
    rows = [row for line in lines if (row := line.partition("#")[0].strip())]
    has_pairs = any(":" in word and not _TIME.fullmatch(word) for r in rows for word in r.split())
    return _LIBSVM if has_pairs and all(map(_PAIRS.fullmatch, rows)) else None
