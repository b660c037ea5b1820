"""Columns of words: categories get one spelling each, and messages stay as they are."""

import re
import unicodedata

import pandas as pd

from nbkit.data.reader.reading import Reading
from nbkit.wording import listing
from nbkit.written.cells import ABSENT, fold, matches

SAMPLE_VALUES = 1000
# A run of one letter is taken whole: trying each way to cut it into pairs would take for ever.
GENOTYPE = re.compile(r"(?:([a-z])/?\1(?:\1(?!/))*+ ?)+")
PLAIN_WORDS = r"(?:[!-~]+ )*[!-~]*[0-9A-Za-z]"  # `fold` only puts these in lower case.
TRUTH = {"true", "false"}
SHORT_WORDS = {"y", "n", "m", "f", "t", "no", "ok", "na", "ja", "si", "sí"}


def read_words(values: pd.Series, counts: pd.Series, reading: Reading) -> pd.Series:
    """Give each category its commonest spelling; `counts` says how often each value is written."""
    if not _are_categories(values, counts):
        return values
    is_truth = all(fold(value) in TRUTH for value in values)
    rivals = values if is_truth or len(values) <= SAMPLE_VALUES else _with_rivals(values)
    keys = {value: fold(value) for value in rivals.tolist()}
    if len(set(keys.values())) == len(keys) and not is_truth:  # Each has one spelling already.
        return values
    times = dict(zip(keys, counts.loc[rivals.index].tolist(), strict=True))
    best: dict[str, str] = {}
    for value in sorted(times, key=lambda value: (-times[value], _untidiness(value))):
        best.setdefault(keys[value], value)
    if apart := _told_apart_by_case(values, times, keys, best):
        spellings = listing(value for value in times if keys[value] in apart)
        reading.note(f"Column {values.name!r}: kept {spellings} apart, as capitals may matter.")
    if is_truth:  # Every program has its own capitals for these.
        best = {key: key for key in best}
    changes = {
        value: best[key] for value, key in keys.items() if value != best[key] and key not in apart
    }
    if not changes:
        return values
    for spelling in list(dict.fromkeys(changes.values()))[:10]:
        others = [value for value in changes if changes[value] == spelling]
        reading.note(f"Column {values.name!r}: read {listing(others)} as {spelling!r}.")
    if (more := len(set(changes.values())) - 10) > 0:
        reading.note(f"Column {values.name!r}: gave {more:,} more categories one spelling each.")
    return values.map(lambda value: changes.get(value, value))


def _with_rivals(values: pd.Series) -> pd.Series:
    """Keep the values that have another spelling, which in a long list of names are few."""
    are_plain = matches(values, PLAIN_WORDS)
    keys = values.str.lower().where(are_plain, values[~are_plain].map(fold))
    return values[keys.duplicated(keep=False)]


def _told_apart_by_case(
    values: pd.Series, times: dict[str, int], keys: dict[str, str], best: dict[str, str]
) -> set[str]:
    """Find genotypes, as AA and Aa, and symbols that are common in both forms, as mW and MW."""
    genotypes = all(GENOTYPE.fullmatch(key) or ABSENT.fullmatch(key) for key in map(fold, values))
    return {
        key
        for value, key in keys.items()
        if value != best[key] and value.lower() == best[key].lower()
        if genotypes
        or (
            len(key) <= 2 and key not in SHORT_WORDS and times[value] > max(1, times[best[key]] / 5)
        )
    }


def _are_categories(values: pd.Series, counts: pd.Series) -> bool:
    """Tell categories from messages and identifiers, in which capitals may matter."""
    rows = counts.sum()
    sample = values.iloc[:SAMPLE_VALUES].tolist()
    if sum(len(value.split()) for value in sample) >= 3 * len(sample) > 0:
        return len(set(map(str.lower, sample))) <= min(50, rows / 2)
    if rows < 20 or len(values) <= 0.8 * rows:
        return True
    lowered = values.str.lower()
    return not lowered.equals(values) and lowered.nunique() <= 0.8 * rows


def _untidiness(value: str) -> tuple[bool, int, bool]:
    """Rank spellings that are equally common: plain letters, no extras, and no shouting."""
    return not unicodedata.is_normalized("NFKC", value), len(value), value.isupper()
