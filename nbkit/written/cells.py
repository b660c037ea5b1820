"""What a single cell may look like."""

import re
import unicodedata

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

SPREADSHEET_ERROR = r"#(?:N/A|NV|DIV/0!|VALUE!|REF!|NAME\?|NUM!|NULL!|SPILL!|CALC!|ERROR!|#+)"
# These mean "missing" among numbers and dates only: among words, NA may be North America.
NO_VALUE = (
    r"(?i:n\.?/?[ad]\.?|nan|nat|<na>|null|none|nil|missing|unknown|\\N|[-–—?.*]+|"
    rf"{SPREADSHEET_ERROR})"
)
ABSENT = re.compile(NO_VALUE)
# A quick test for a number or a date, before the column's type is known.
FIGURE = re.compile(r"[\W]*\d[\d\WeETZ]*|-?\d+\W\w{3,9}\W+\d[\d\W]+|\w{3,9}\W+\d\d?, \d{4}[\d\W]*")
UNSEEN = {"\0": "", "\ufeff": "", "\u200b": "", "\x1a": "", "\xa0": " ", "\u202f": " "}


def visible(text: str) -> str:
    r"""Make text that looks the same be the same.

    >>> visible("cafe\u0301\xa0noir") == "café noir"
    True
    """
    if text.isascii() and text.isprintable():
        return text
    for character, replacement in UNSEEN.items():
        if character in text:  # Looking is far quicker than replacing.
            text = text.replace(character, replacement)
    return unicodedata.normalize("NFC", text)


def in_one_piece(cells: pd.Series | np.ndarray) -> pa.LargeStringArray:
    """Give a column of text as one Arrow array."""
    array = pa.array(cells, pa.large_string(), from_pandas=True)
    return array.combine_chunks() if isinstance(array, pa.ChunkedArray) else array


def matches(values: pd.Series, pattern: str) -> pd.Series:
    """Match whole values in Arrow: pandas falls back on Python if it meets one accented letter."""
    found = pc.match_substring_regex(pa.array(values), f"(?s)^(?:{pattern})$")
    return pd.Series(found.fill_null(False).to_numpy(zero_copy_only=False), values.index)


def is_figure(cell: str) -> bool:
    """Say whether a cell looks like a number or a date."""
    return FIGURE.fullmatch(cell) is not None


def fold(cell: str) -> str:
    """Reduce a name to what its spellings share.

    >>> fold("New  York.")
    'new york'
    """
    folded = " ".join(unicodedata.normalize("NFKC", cell).casefold().split())
    has_full_stop = folded.endswith(".") and re.fullmatch(r"[^\W\d]\.", folded[-2:])
    return (folded[:-1] if has_full_stop else folded).replace("’", "'")
