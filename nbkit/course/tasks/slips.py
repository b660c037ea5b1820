"""Slips of Python that any function can have, whatever it is meant to work out."""

import dis
import inspect
import traceback
from collections.abc import Callable, Iterator, Sequence
from types import CodeType
from typing import Any

from nbkit.course.answers import as_number, equal, is_blank, is_table, show

# What a beginner's error usually means, by a piece of its text.
MEANINGS = {
    "truth value of": "`if`, `and`, `or` and `not` need one True or False, and got a whole column. "
    "Combine columns with `&`, `|` and `~`, with brackets round each test.",
    "is not defined": "That name has no value here. Check its spelling, and where it is made.",
    "cannot access local variable": "That name needs a starting value, before the loop.",
    "not callable": "Round brackets call a function. To look something up, use square ones.",
    "not subscriptable": "Square brackets look something up. To call a function, use round ones.",
    "positional argument": "A call has the wrong number of inputs. Compare it with the `def` line.",
    "'method'": "A method such as `.sum` needs its brackets: `.sum()`.",
    "division by zero": "Something below the line is 0.",
    "unsupported operand type(s) for ^": "In Python a power is `**`, not `^`.",
    "math domain error": "A log needs a number above 0.",
    "expected a positive input": "A log needs a number above 0.",
    "KeyError": "It looked up a label that is not there.",
}


def explain_error(error: Exception, function: Callable[..., Any]) -> str:
    """Say what was raised, on which line of the function, and what that usually means."""
    text = " ".join(f"{type(error).__name__}: {error}".replace("`", "'").split())
    own = {(code.co_filename, code.co_name) for code in _codes(function)}
    frames = traceback.extract_tb(error.__traceback__)
    lines = [frame.line for frame in frames if (frame.filename, frame.name) in own and frame.line]
    where = f" at `{lines[-1][:120]}`" if lines else ""
    meaning = next((meaning for piece, meaning in MEANINGS.items() if piece in text), "")
    return f"Your function raised `{text[:200]}`{where}. {meaning}".strip()


def has_blank(function: Callable[..., Any]) -> bool:
    """Say whether a `...` is left in the function's own code."""
    return any(is_blank(constant) for code in _codes(function) for constant in code.co_consts)


def slips_in_code(function: Callable[..., Any]) -> Iterator[tuple[str, str]]:
    """Find inputs that are never read, and data that is taken from the notebook instead."""
    steps = [step for code in _codes(function) for step in dis.get_instructions(code)]
    if not steps:
        return
    named = {step.argval for step in steps if step.opname == "LOAD_GLOBAL"}
    around = function.__globals__
    for name in sorted(named & around.keys()):
        if not (callable(around[name]) or inspect.ismodule(around[name]) or name.isupper()):
            message = f"Your function uses `{name}` from the notebook. The check gives it other "
            yield "notebook-name", f"{message}data, so it must work from its own inputs."
    loads = [step.argval for step in steps if "LOAD" in step.opname and "CONST" not in step.opname]
    read = {name for load in loads for name in (load if isinstance(load, tuple) else [load])}
    own = function.__code__
    for name in (name for name in own.co_varnames[: own.co_argcount] if name not in read):
        yield "input-unused", f"Your function never uses its input `{name}`."


def slips_in_results(theirs: Sequence[Any], ours: Sequence[Any]) -> Iterator[tuple[str, str]]:
    """Find what every result has in common, set beside the right one."""
    if uncalled := next(filter(callable, theirs), None):
        yield "not-called", f"Your function returns `{show(uncalled)}` itself. Call it: add `()`."
    pairs = [(as_number(a), as_number(b)) for a, b in zip(theirs, ours, strict=True)]
    if all(a is None and b is not None for a, b in pairs) and all(map(_is_many, theirs)):
        yield "not-reduced", "Your function returns several values where one is wanted."
    numbers = [(a, b) for a, b in pairs if a is not None and b is not None]
    if len(numbers) < len(pairs):
        return
    if all(equal(a, -b) for a, b in numbers):
        yield "sign-dropped", "Every result has the right size and the wrong sign."
    elif all(equal(a, 1 - b) for a, b in numbers):
        yield "complement", "Every result is 1 minus the right one."
    elif all(equal(a * b, 1) for a, b in numbers):
        yield "upside-down", "Every result is the right fraction upside down."


def _is_many(value: object) -> bool:
    return is_table(value) or isinstance(value, list | tuple) or getattr(value, "size", 1) > 1


def _codes(function: object) -> list[CodeType]:
    """List a function's code, and that of the comprehensions and functions inside it."""
    code = function if inspect.iscode(function) else getattr(function, "__code__", None)
    if code is None:
        return []
    inner = filter(inspect.iscode, code.co_consts)
    return [code, *(each for constant in inner for each in _codes(constant))]
