"""Numbers as people write them: 1,234.5 and 1.234,5, (12) for -12, $5 and 5%."""

import re
import unicodedata

import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from nbkit.written.cells import matches

UNIT = "[$€£¥₹%]"
MARKS = {".": "point", ",": "comma"}
OTHER_MARK = {".": ",", ",": "."}


def _pattern(decimal: str) -> str:
    other = OTHER_MARK[decimal]
    # Groups of two are India's: 12,34,567.
    grouped = rf"[1-9]\d{{0,2}}(?:[{other} '’]\d{{3}})+|[1-9]\d?(?:[{other}]\d\d)+[{other}]\d{{3}}"
    return rf"[-+]?(?:(?:\d+|{grouped})(?:[{decimal}]\d*)?|[{decimal}]\d+)(?:[eE][-+]?\d\d?\d?)?"


PATTERNS = {decimal: _pattern(decimal) for decimal in MARKS}
NUMBER = "|".join(PATTERNS.values())
# A postcode, a card, a phone and a part. Programs write exponents as 4.1E12, 4E+12 or 4e12.
CODE = r"0\d+|[-+]?\d{16,}|\+\d{10,}|(?:\d+E|\d\d+e)\d+"


def bare(values: pd.Series, unit: str = "") -> pd.Series:
    """Take off the unit, or else any currency or per cent sign, and write a plain minus in front.

    >>> bare(pd.Series(["($1,200)", "5 %", "3-"])).tolist()
    ['-1,200', '5', '-3']
    """
    sign = re.escape(unicodedata.normalize("NFKC", unit)) or UNIT
    dressed = matches(values, rf"[ (].*|.*(?:[^ -~]|{sign}).*|.*[- ]")
    if not dressed.any():
        return values
    plain = values.copy()
    plain[dressed] = (
        values[dressed]
        .str.normalize("NFKC")
        .str.strip()
        .str.replace("[−–]", "-", regex=True)
        .str.replace(rf"^([-+(]?) ?{sign} ?| ?{sign}([-)]?)$", r"\1\2", n=1, regex=True)
        .str.replace(r"^\(([\d., ]+)\)$|^([\d., ]+)-$", r"-\1\2", regex=True)
        .array
    )
    return plain


def to_floats(values: pd.Series, decimal: str, unit: str = "") -> pd.Series:
    """Read what can be read as a number, and give NaN for the rest, and for any other unit.

    >>> to_floats(pd.Series(["1.200,5 mm", "7", "3 cm", "$4"]), ",", "mm").tolist()
    [1200.5, 7.0, nan, nan]
    """
    plain = bare(values, unit)
    return _cast(plain.where(matches(plain, PATTERNS[decimal])), decimal)


def _cast(plain: pd.Series, decimal: str) -> pd.Series:
    """Read bare numbers that are known to fit the pattern of their decimal mark."""
    digits = plain.str.replace(f"[{OTHER_MARK[decimal]} '’]", "", regex=True).str.replace(",", ".")
    return pd.Series(pc.cast(pa.array(digits), pa.float64()), plain.index, dtype=float)


def marks_shown(plain: pd.Series) -> set[str]:
    """Find the decimal marks that some value needs: 1,5 needs a comma, but 1,500 needs neither."""
    return {mark for mark in MARKS if not matches(plain, PATTERNS[OTHER_MARK[mark]]).all()}
