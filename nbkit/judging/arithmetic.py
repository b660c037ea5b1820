"""Read a number that was typed as text: a sum, a percentage, a few words, perhaps with a unit.

The text is never run. It is parsed, and only arithmetic on floats is carried out. A float cannot
grow without limit, so `9**9**9` overflows at once.
"""

import ast
import math
import operator
import re
from collections.abc import Callable

LONGEST = 200  # Characters. This also bounds how deeply brackets can nest.

_OPERATIONS: dict[object, Callable[..., float]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.Pow: math.pow,
    ast.USub: operator.neg,
    ast.UAdd: operator.pos,
}
_FUNCTIONS: dict[str, Callable[[float], float]] = {
    "exp": math.exp,
    "log": math.log,
    "ln": math.log,
    "sqrt": math.sqrt,
}
_SIGNS = str.maketrans({"−": "-", "–": "-", "×": "*", "·": "*", "÷": "/", "^": "**", "≈": "="})
_GLYPHS = str.maketrans({"½": "(1/2)", "⅓": "(1/3)", "⅔": "(2/3)", "¼": "(1/4)", "¾": "(3/4)"})

_COUNTS = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen"
_COUNTS += " fifteen sixteen seventeen eighteen nineteen"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_PARTS = "half third quarter fifth sixth seventh eighth ninth tenth eleventh twelfth"
COUNTS = {word: number for number, word in enumerate(_COUNTS.split())}
COUNTS |= {word: 10 * number for number, word in enumerate(_TENS.split(), start=2)}
PARTS = {word: number for number, word in enumerate(_PARTS.split(), start=2)}

# Each unit that an exercise measures in: how its relatives' names begin, and their sizes in it.
UNITS = {
    "mm": {"mm|millimet": 1, "cm|centimet": 10, "m$|met": 1000},
    "g": {"g$|gram": 1, "kg|kilo": 1000},
}

_NUMBER = r"(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?"
_THOUSANDS = r"(?<![\d.,])[1-9]\d{0,2}(?:,\d{3})+(?![\d,])"
_COUNT = rf"\b(?:({_TENS.replace(' ', '|')})[ -])?({'|'.join(COUNTS)})\b"
_FRACTION = rf"\b(?:(\d+|an?)[ -])?({'|'.join(PARTS)})s?\b"
_UNIT = r"(?<=[\d)%])\s*([a-z]+)$"
NO_UNIT = {"e", "j", "k", "x", "hundred", "thousand", "million", "billion", "dozen", "squared"}


def read_number(text: str, unit: str = "") -> float | None:
    """Read one number, or return None. With a `unit`, a related unit is converted to it.

    >>> [read_number(text) for text in ("3/(3+9)", "a quarter", "25%", "3 eggs out of 12", "0,25")]
    [0.25, 0.25, 0.25, 0.25, 0.25]
    >>> read_number("7.1 mm"), read_number("4.2 kg", unit="g"), read_number("9**9**9")
    (7.1, 4200.0, None)
    """
    if len(text) > LONGEST:
        return None
    text = text.lower().translate(_SIGNS).translate(_GLYPHS)
    text = re.sub(_THOUSANDS, lambda digits: digits[0].replace(",", ""), text).replace(",", ".")
    text = re.split(r"(?<![<>!])=", text)[-1]  # In "P = 5/9 = 0.56", the answer comes last.
    text = re.sub(r"\b(about|roughly|approximately|the|math\.|np\.)\b", "", text)
    text = re.sub(_COUNT, lambda words: str(COUNTS.get(words[1], 0) + COUNTS[words[2]]), text)
    text = re.sub(r"\s*per ?cent\b", "%", text).strip().rstrip(".")
    text = re.sub(rf"(?:(%)|({_FRACTION}))\s+of\b", r"\1\2 *", text)  # 30% of 200
    text = re.sub(_FRACTION, _as_fraction, text)
    try:
        part, *wholes = re.split(r"\b(?:out of|of|in|over)\b", text, maxsplit=1)
        return _measure(part, unit) / math.prod(_measure(whole, unit) for whole in wholes)
    except (SyntaxError, ValueError, ArithmeticError, LookupError):
        return None


def _as_fraction(words: re.Match[str]) -> str:
    return f"({words[1] if (words[1] or '').isdigit() else 1}/{PARTS[words[2]]})"


def _measure(text: str, unit: str) -> float:
    """Work out a sum that may end in a word, such as "mm" or "eggs"."""
    text, scale = text.strip(), 1
    if (word := re.search(_UNIT, text)) and word[1] not in NO_UNIT:
        text = text[: word.start()]
        if unit:
            [scale] = [n for spelling, n in UNITS[unit].items() if re.match(spelling, word[1])]
    text = re.sub(r"(?<=[\d)%])\s*x\s*(?=[\d(.])", "*", text)
    text = re.sub(_NUMBER, lambda digits: f" {float(digits[0])!r} ", text)
    text = re.sub(r"(\S+)\s+%", r"(\1/100.0)", text)
    return scale * _value(ast.parse(text.strip(), mode="eval").body)


def _value(node: ast.expr) -> float:
    match node:
        case ast.Constant(float(number)):
            return number
        case ast.Name("e"):
            return math.e
        case ast.UnaryOp(sign, operand):
            return _OPERATIONS[type(sign)](_value(operand))
        case ast.BinOp(left, sign, right):
            return _OPERATIONS[type(sign)](_value(left), _value(right))
        case ast.Call(ast.Name(name), [argument], []):
            return _FUNCTIONS[name](_value(argument))
    raise ValueError("That is not arithmetic.")
