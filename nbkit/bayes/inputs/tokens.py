"""The one tokeniser: what counts as a word."""

import unicodedata
from itertools import pairwise

import regex

_WORD = r"[\p{L}\p{N}][\p{L}\p{N}\p{M}]*"
_JOINER = r"['\u200c\u200d]"  # An apostrophe, or the invisible joiners of Persian and Hindi.
_PICTURE = r"\p{Extended_Pictographic}[\p{Emoji_Modifier}\U000e0020-\U000e007f]*"
_EMOJI = rf"{_PICTURE}(?:\u200d{_PICTURE})*|\p{{Regional_Indicator}}{{2}}"
_TOKEN = regex.compile(rf"{_WORD}(?:{_JOINER}{_WORD})*|\p{{Currency_Symbol}}|{_EMOJI}")

_SCRIPTS = r"\p{Han}\p{Hiragana}\p{Katakana}ー\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}"
_UNSPACED = regex.compile(rf"(?V1)(?:[[{_SCRIPTS}]&&\p{{L}}]\p{{M}}*)+")
_CHARACTER = regex.compile(r"\P{M}\p{M}*")

_APOSTROPHES = regex.compile("[’‘ʼ]")
_INVISIBLE = regex.compile(r"[\N{SOFT HYPHEN}\ufe0e\ufe0f]")


def tokenize(text: str) -> list[str]:
    """Split a message into lower-case words, numbers, currency signs and emoji.

    >>> tokenize("Win £5 now")
    ['win', '£', '5', 'now']
    >>> tokenize("I DON’T know 😀")
    ['i', "don't", 'know', '😀']

    A script that is written without spaces gives overlapping pairs of characters.

    >>> tokenize("免费领取")
    ['免费', '费领', '领取']
    """
    if not isinstance(text, str):
        raise TypeError(
            f"tokenize takes one string, not {type(text).__name__}. "
            "For many messages, write [tokenize(message) for message in messages]."
        )
    return _TOKEN.findall(text.lower() if text.isascii() else _normalise(text))


def tokenize_lines(text: str) -> list[list[str]]:
    """Tokenise each line of a text. For many short lines, this is quicker than a call for each."""
    return [_TOKEN.findall(line) for line in _normalise(text).split("\n")]


def _normalise(text: str) -> str:
    """Give one spelling to text that reads the same, and space out the unspaced scripts."""
    text = _INVISIBLE.sub("", _APOSTROPHES.sub("'", text))
    # Case folding can take an accent off its letter, so compose before and after.
    text = unicodedata.normalize("NFC", unicodedata.normalize("NFC", text).casefold())
    return _UNSPACED.sub(lambda run: f" {_pairs(run[0])} ", text)


def _pairs(run: str) -> str:
    return " ".join(a + b for a, b in pairwise(_CHARACTER.findall(run))) or run
