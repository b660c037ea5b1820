"""Cut many texts at once, with arrays in place of loops.

No rule of tokenising is repeated here. `tokenize` is asked once what it does with each character,
and it is handed whatever is too hard for a table of its answers.
"""

from enum import IntEnum

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import regex

from nbkit.bayes.arrays import Array, Positions, Strings
from nbkit.bayes.inputs.tokens import tokenize, tokenize_lines


class Role(IntEnum):
    """What a character does in a text."""

    UNASKED = 0
    GAP = 1  # It only separates tokens.
    LETTER = 2  # It makes a word with the letters and digits around it.
    PAIRED = 3  # It makes a pair with each neighbour, as in Chinese.
    HARD = 4  # Anything else: an apostrophe, a loose accent, an emoji, or ß, which becomes ss.


def role_of(c: str) -> Role:
    """Find a character's role by trying it out.

    >>> [role_of(c).name for c in "«Я免£"]
    ['GAP', 'LETTER', 'PAIRED', 'HARD']
    """
    if not c.isalnum():
        return Role.GAP if tokenize(f"a{c}a{c}{c}a") == ["a", "a", "a"] else Role.HARD
    tokens, lower = tokenize(f"a{c * 3}a"), c.casefold()
    if tokens == ["a", c * 2, c * 2, "a"]:
        return Role.PAIRED
    is_letter = tokens == [f"a{lower * 3}a"] and len(lower) == 1 and not _FUSES.match(c)
    return Role.LETTER if is_letter else Role.HARD


_FUSES = regex.compile(r"\p{NFC_QC=Maybe}")  # With the one before, as a Korean vowel may.
_ROLES, _LOWER = np.zeros(0x110000, np.uint8), np.zeros(0x110000, "<u4")  # By code point.
_GAPS = bytes(byte for byte in range(128) if role_of(chr(byte)) == Role.GAP)
_SIMPLER = bytes.maketrans(_GAPS, b" " * len(_GAPS)).lower()


def simplify(text: bytes) -> bytes:
    """Turn ASCII's gaps into spaces, and its capitals into lower case."""
    return text.translate(_SIMPLER)


def into_pieces(messages: Strings) -> pa.ListArray:
    """Simplify the messages, and cut where the spaces end. To leave them out would take longer.

    >>> into_pieces(pa.array(["Win, win £5!"], pa.large_string())).to_pylist()
    [['win  ', 'win ', '£5 ']]
    """
    text, starts = _joined(messages)
    text = simplify(text)
    is_space = np.frombuffer(text, np.uint8) == ord(" ")
    is_cut = np.zeros(len(text) + 1, bool)
    np.greater(is_space[:-1], is_space[1:], out=is_cut[1:-1])  # A space, and then something else.
    is_cut[starts] = True
    cuts = np.flatnonzero(is_cut)
    return _lists(text, cuts, cuts.searchsorted(starts))


def into_words(pieces: Strings) -> pa.ListArray:
    """Give each piece's tokens.

    >>> into_words(pa.array(["«Привет»", "免费领", "£5"], pa.large_string())).to_pylist()
    [['привет'], ['免费', '费领'], ['£', '5']]
    """
    roles, lower = _look_up(_joined(pieces)[0].decode())
    starts = np.append(0, pc.utf8_length(pieces).to_numpy().cumsum())
    words = _by_roles(roles, lower, starts)
    hard = np.unique(starts.searchsorted(np.flatnonzero(roles == Role.HARD.value), "right") - 1)
    if not len(hard):
        return words
    redone = pa.array(tokenize_lines("\n".join(pieces.take(hard).to_pylist())), words.type)
    order = np.arange(len(pieces))
    order[hard] = len(pieces) + np.arange(len(hard))
    return pa.concat_arrays([words, redone]).take(order)


def _look_up(text: str) -> tuple[Array, Array]:
    """Give each character's role, and the code point of its lower case."""
    codes = np.frombuffer(text.encode("utf-32-le"), "<u4")
    if not (roles := _ROLES.take(codes)).all():
        for code in np.unique(codes[roles == Role.UNASKED]).tolist():
            _LOWER[code] = ord(chr(code).casefold()[0])
            _ROLES[code] = role_of(chr(code))
        roles = _ROLES.take(codes)
    return roles, _LOWER.take(codes)


def _by_roles(roles: Array, lower: Array, starts: Positions) -> pa.ListArray:
    """Write the tokens end to end, and find where each begins: "Go 免费领" gives go|免费|费领."""
    is_run = np.zeros(len(roles) + 1, bool)  # Whether the same role goes on across each join.
    is_run[1:-1] = roles[:-1] == roles[1:]
    is_run[starts] = False
    follows, leads = is_run[:-1], is_run[1:]
    is_paired = roles == Role.PAIRED.value
    is_kept = is_paired | (roles == Role.LETTER.value)
    copies = is_kept.view(np.uint8) + (is_paired & follows & leads)
    firsts = np.flatnonzero((is_kept & ~follows) | (is_paired & leads))
    # Arrow counts in bytes, and a character takes from one to four.
    sizes = np.uint8(1) + (lower > 0x7F) + (lower > 0x7FF) + (lower > 0xFFFF)
    cuts = (copies * sizes).cumsum(dtype=np.int64)[firsts] - sizes[firsts]
    text = str(lower.repeat(copies).data, "utf-32-le").encode()
    return _lists(text, np.append(cuts, len(text)), firsts.searchsorted(starts))


def offsets(texts: Strings) -> Positions:
    """Give the byte at which each text starts, and the one at which the last ends."""
    return np.frombuffer(texts.buffers()[1], np.int64, len(texts) + 1, texts.offset * 8)


def _joined(texts: Strings) -> tuple[bytes, Positions]:
    starts = offsets(texts)
    return texts.buffers()[2][starts[0] : starts[-1]].to_pybytes(), starts - starts[0]


def _lists(text: bytes, cuts: Positions, starts: Positions) -> pa.ListArray:
    """Cut a text into strings, and begin a new list of them at each of `starts`."""
    strings = pa.LargeStringArray.from_buffers(len(cuts) - 1, *map(pa.py_buffer, (cuts, text)))
    return pa.ListArray.from_arrays(starts.astype(np.int32), strings)
