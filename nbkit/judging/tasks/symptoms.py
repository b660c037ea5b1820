"""What can be seen to be wrong with any function: its errors, its code and its results."""

import dis
import inspect
import traceback
from collections.abc import Callable, Iterator
from types import CodeType
from typing import Any

from nbkit.judging.answers import as_number, is_blank, is_table, show
from nbkit.judging.tasks.trials import Run

_AND_FIRST = "Python does `&` before `==`, so put brackets round each test: `(a == b) & (c != d)`."
_ONE_AT_A_TIME = "`math` takes one number at a time, and you gave it several. NumPy takes them all."
_UPDATE = "A Counter takes a list of words with `.update`."
_SPLIT_ALREADY = "Each message is a list of words already, so there is no need to split it."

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
    "ZeroDivisionError": "A denominator is 0.",
    "unsupported operand type(s) for ^": "In Python a power is `**`, not `^`.",
    "ufunc 'invert'": "`~` turns True and False round, so it goes on the rows: `(~x).mean()`.",
    "math domain error": "A log needs a number above 0.",
    "expected a positive input": "A log needs a number above 0.",
    "values to unpack": "A loop over a dict gives only its keys. `.items()` gives the pairs.",
    "identically-labeled": "The two sides have different labels. Did you add along the wrong "
    "axis, drop too much, or pick a column where `.loc[...]` would pick the row?",
    "all scalar values": "pandas needs whole columns here, as in `data[name]`, not their names.",
    "KeyError": "It looked up a label that is not there.",
    "SystemExit": "`exit` ends a whole program. A function gives its result back with `return`.",
    "multiply sequence": "`*` does not multiply the items of a plain list. `np.array(...)` can.",
    "real number, not": _ONE_AT_A_TIME,
    "converted to Python scalars": _ONE_AT_A_TIME,
    "cannot convert the series": _ONE_AT_A_TIME,
    "tokenize takes one string": _SPLIT_ALREADY,
    "'list' object has no attribute 'split'": _SPLIT_ALREADY,
    "unhashable type: 'list'": "A whole list stands where one word or one label belongs.",
    "'DataFrame' object has no attribute": "A dot takes a name as it is written. To pick the "
    "column whose name is in a variable, use square brackets: `table[column]`.",
    "has no attribute 'total'": "`.total()` works on a Counter: one class's bag of words.",
    "builtin_function_or_method": "A method such as `.lower` needs its brackets: `.lower()`.",
    "'Counter' object has no attribute": _UPDATE,
    "'list' object has no attribute 'items'": _UPDATE,
    "dictionary update sequence": "That is a plain dict. Only a Counter counts with `.update`.",
    "of type dict": "A whole dict stands where one class's number belongs.",
    "'dict' and": "A dict cannot take part in a sum. `pd.Series(...)` turns it into what can.",
    "can only concatenate": "`+` joins two lists, or two texts. It cannot add a number to one.",
    "'NoneType'": "A name holds `None`. A call such as `.update` or `.append` changes its object "
    "and gives back `None`, so call it with no `=` before it.",
    "and 'set'": "A set is not a number. `len(...)` says how many things it holds.",
    "for &": _AND_FIRST,
    "'rand_'": _AND_FIRST,
    "'and_'": _AND_FIRST,
    "Iterable over raw text": "scikit-learn wants a list of messages, even for one: `[message]`.",
    "Expected 2D array": "This model needs a table of numbers. A vectorizer makes one from text.",
    "out of bounds for axis 0": "The first index picks a row, and Python counts rows from 0.",
    "NotFittedError": "A model must learn from some rows before it can predict.",
    "'dict' object has no attribute": "That works on a Series. `pd.Series(...)` makes one.",
    "'list' object has no attribute": "That works on a Series. `pd.Series(...)` makes one.",
}


def explain_error(error: BaseException, function: Callable[..., Any]) -> str:
    """Say what was raised, on which line of the function, and what that usually means."""
    text = " ".join(f"{type(error).__name__}: {error}".replace("`", "'").split()).rstrip(":")
    own = {(code.co_filename, code.co_name) for code in _codes(function)}
    frames = traceback.extract_tb(error.__traceback__)
    lines = [frame.line for frame in frames if (frame.filename, frame.name) in own and frame.line]
    where = f" at `{lines[-1][:120]}`" if lines else ""
    meaning = next((meaning for piece, meaning in MEANINGS.items() if piece in text), "")
    return f"Your function raised `{text[:200]}`{where}. {meaning}".strip()


def has_blank(function: Callable[..., Any]) -> bool:
    """Say whether a `...` is left in the function's own code."""
    return any(is_blank(constant) for code in _codes(function) for constant in code.co_consts)


def notebook_names(function: Callable[..., Any]) -> list[str]:
    """List the data that a function takes from the notebook."""
    around = getattr(function, "__globals__", {})
    named = {step.argval for step in _steps(function) if step.opname == "LOAD_GLOBAL"}
    return [
        name
        for name in sorted(named & around.keys())
        if not (callable(around[name]) or inspect.ismodule(around[name]) or name.isupper())
    ]


def unused_inputs(function: Callable[..., Any]) -> list[str]:
    steps = [step for step in _steps(function) if "LOAD" in step.opname]
    loads = [step.argval for step in steps if "CONST" not in step.opname]
    read = {name for load in loads for name in (load if isinstance(load, tuple) else [load])}
    own = _codes(function)[:1]
    return [name for c in own for name in c.co_varnames[: c.co_argcount] if name not in read]


def in_results(theirs: Run, ours: Run) -> Iterator[str]:
    """Name what is wrong with the sort of thing that a function gives back."""
    if any(trial.changed_input for trial in theirs):
        yield "changes-input"
    if any(result is None for result in theirs.results):
        yield "returns-none"
    for uncalled in filter(callable, theirs.results):
        yield f"not-called: {show(uncalled)}"
    if None not in map(as_number, ours.results) and any(map(_is_many, theirs.results)):
        yield "not-reduced"


def _is_many(value: object) -> bool:
    is_holder = is_table(value) or isinstance(value, list | tuple) or hasattr(value, "ndim")
    return is_holder and as_number(value) is None


def _steps(function: object) -> list[dis.Instruction]:
    return [step for code in _codes(function) for step in dis.get_instructions(code)]


def _codes(function: object) -> list[CodeType]:
    """List a function's code, and that of the comprehensions and functions inside it."""
    code = function if inspect.iscode(function) else getattr(function, "__code__", None)
    if code is None:
        return []
    inner = filter(inspect.iscode, code.co_consts)
    return [code, *(each for constant in inner for each in _codes(constant))]
