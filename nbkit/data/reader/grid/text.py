"""From the bytes of a text file to its lines."""

import re
from codecs import BOM_UTF8, utf_8_decode
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from operator import indexOf, ne

import chardet
import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from nbkit.advice import Argument
from nbkit.data.reader.packed import Packed
from nbkit.data.reader.reading import Reading, ask, refusal
from nbkit.data.reader.source import MAX_ROWS, check_shape
from nbkit.wording import listing
from nbkit.written.cells import UNSEEN, visible

IN_USE = chardet.EncodingEra.MODERN_WEB  # Obsolete encodings often win by chance on short files.
NEAR_TIE, MOST_CHOICES = 0.95, 4
START = 100_000  # Bytes.
CONTROLS = b"\0\x1a\x1b"  # These are ASCII, but they are tidied away or tell of another encoding.
TIDIED = "Tidied what cannot be seen, such as no-break spaces and split accents."
NOT_A_TABLE = re.compile(r'\s*(\[\s*[\[{]|\{\s*"|<[!?]|<html|<table|\{\\rtf|%PDF)')


def read_lines(data: bytes, reading: Reading) -> pd.Series:
    """Decode a file, and number its lines from 1."""
    utf8 = _tidy_utf8(data, reading) or _decode(data, reading).encode()
    lines = _split(utf8, b"\r\n" if b"\r" in utf8 else b"\n")
    if b"\r" in utf8 and Packed.of(lines).holds_any("\r\n"):  # The lines end in other ways too.
        lines = _split(re.sub(b"\r\r?\n?", b"\n", utf8), b"\n")
    check_shape(len(lines) - 1, 1)
    return lines.iloc[:-1] if utf8.endswith(b"\n") else lines


def _split(utf8: bytes, line_end: bytes) -> pd.Series:
    bounds = pa.py_buffer(np.array([0, len(utf8)], np.int64))
    text = pa.LargeStringArray.from_buffers(1, bounds, pa.py_buffer(utf8))  # It makes no copy.
    lines = pc.split_pattern(text, line_end, max_splits=MAX_ROWS + 1).values
    return pd.Series(lines, range(1, len(lines) + 1), dtype="str")


def _tidy_utf8(data: bytes, reading: Reading) -> bytes | None:
    """Do the work of `_decode` on a large UTF-8 file, from its start and what is not ASCII."""
    if len(data) <= START or reading.encoding not in (None, "utf-8"):
        return None
    if any(sign in data for sign in CONTROLS):
        return None
    trial = replace(reading, as_written=True, notes=[], habits={})
    utf8 = data.removeprefix(BOM_UTF8)
    try:
        start, length = utf_8_decode(data[:START])  # It leaves a character that is cut in two.
        if _decode(data[:length], trial) != start.removeprefix("\ufeff") or trial.notes:
            return None
        letters = _beyond_ascii(utf8).decode()
    except ValueError:
        return None
    if reading.as_written or (tidy := visible(letters)) == letters:
        return utf8
    for character in filter(letters.__contains__, UNSEEN):
        utf8 = re.sub(character.encode(), UNSEEN[character].encode(), utf8)  # Beats `replace`.
        letters = letters.replace(character, UNSEEN[character])
    if letters != tidy:  # An accent must be joined to its letter.
        return None
    reading.note(TIDIED)
    return utf8


def _beyond_ascii(data: bytes) -> bytes:
    """Keep the bytes that are not ASCII, and each letter that one of them may put an accent on."""
    if data.isascii():
        return b""
    codes = np.frombuffer(data, np.int8)
    is_kept = codes < 0
    is_kept[:-1] |= is_kept[1:]
    return codes[is_kept].tobytes()


def _decode(data: bytes, reading: Reading) -> str:
    encoding = reading.encoding or _find_encoding(data)
    try:
        text = data.decode(encoding).removeprefix("\ufeff")
    except (UnicodeError, LookupError):
        problem = f'The file cannot be read as {encoding}. Save it as "CSV UTF-8", or pass '
        raise refusal(problem, Argument("encoding"), ".") from None
    if NOT_A_TABLE.match(text):
        raise ValueError("The file is a document, JSON or a web page. Save it as CSV or xlsx.")
    if not reading.encoding and encoding.lower() not in ("ascii", "utf-8", "utf-8-sig"):
        reading.habits["encoding"] = encoding
        letters = sorted(re.findall(r"[^\0-\x7f]", "".join(set(text[:100_000]))))
        read = f"Read the text as {encoding}" + (
            f", which gives {listing(letters)}" if letters else ""
        )
        reading.note(read, ". If that is wrong, pass ", Argument("encoding"), ".")
    if (tidy := text if reading.as_written else visible(text)) != text:
        reading.note(TIDIED)
    return tidy


def _find_encoding(data: bytes) -> str:
    """Take chardet's best guess, unless a guess that gives other letters is nearly as good."""
    best, *others = chardet.detect_all(data, max_bytes=len(data) + 1, encoding_era=IN_USE)
    if best["encoding"] is None:
        raise ValueError("The file is neither text nor a workbook. Save it as CSV or xlsx.")
    tied = [guess for guess in others if guess["confidence"] >= NEAR_TIE * best["confidence"]]
    if not tied or len(_readings(data, [best, *tied])) < 2:
        return best["encoding"]
    readings = dict(list(_readings(data, [best, *others]).items())[:MOST_CHOICES])
    samples = {name: repr(_sample(text, readings)) for text, name in readings.items()}
    raise ask("The file does not show how its letters are encoded.", "encoding", samples)


def _readings(data: bytes, guesses: list[chardet.DetectionDict]) -> dict[str, str]:
    """Map each different text to the likeliest encoding that gives it."""
    readings: dict[str, str] = {}
    for name in filter(None, (guess["encoding"] for guess in guesses)):
        with suppress(UnicodeError):
            readings.setdefault(data.decode(name), name)
    return readings


def _sample(text: str, readings: Iterable[str]) -> str:
    """Show the places where a reading first parts from each of the others."""
    others = (other for other in readings if other != text)
    places = sorted({indexOf(map(ne, text + "\0", other + "\0"), True) for other in others})
    around = (
        text[max(i - 8, 0) : i].split("\n")[-1] + text[i : i + 9].split("\n")[0] for i in places
    )
    return " … ".join(dict.fromkeys(map(str.strip, around)))
