"""Slips of Python, found by undoing them: if one small edit mends a function, that was the slip.

Every edit is made to a copy. The learner's own function is never changed.
"""

import ast
import inspect
import pickle
import textwrap
from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache
from types import FunctionType
from typing import Any

import pandas as pd

from nbkit.judging.tasks.symptoms import notebook_names, unused_inputs

Edit = Mapping[Any, ast.AST]  # Some nodes of a function's tree, and what replaces each.
Repair = tuple[str, Edit]  # A mistake's name, and the edit that undoes it.
Editor = Callable[[Callable[..., Any]], Iterator[tuple[str, Callable[..., Any]]]]

# Whoever makes one of these slips may well make it everywhere.
HABITS = ["name-quoted", "negated-total", "floor-division", "caret-for-power", "boundary"]
HABITS += ["rounding", "size-for-len"]
OTHER_SIDE: dict[type, type] = {ast.Gt: ast.GtE, ast.GtE: ast.Gt, ast.Lt: ast.LtE, ast.LtE: ast.Lt}


def repairs(function: Callable[..., Any]) -> Iterator[tuple[str, Callable[..., Any]]]:
    """Yield the name of each slip that the code could hold, and the function without it."""
    if (tree := tree_of(function)) is None:
        return
    found = [*_of_endings(tree), *(each for node in ast.walk(tree) for each in _of_calls(node))]
    found += [*_of_marks(tree), *_of_names(tree, function)]
    for node in ast.walk(tree):
        found += _of_loop(node) if isinstance(node, ast.For) else _of_signs(node)
    for habit in HABITS:
        if len(like := [(name, edit) for name, edit in found if name.startswith(habit)]) > 1:
            found.append((like[0][0], {old: new for _, edit in like for old, new in edit.items()}))
    for name, edit in found:
        if any(ast.dump(old) != ast.dump(new) for old, new in edit.items()):
            yield name, edited(function, tree, edit)


def tree_of(function: Callable[..., Any]) -> ast.FunctionDef | None:
    """Parse a function that was written with `def`, if Python has kept its text."""
    if isinstance(tree := getattr(function, "edited_tree", None), ast.FunctionDef):
        return tree
    if not inspect.isfunction(function) or hasattr(function, "__wrapped__"):
        return None
    try:
        tree = ast.parse(textwrap.dedent(inspect.getsource(function))).body[0]
    except (OSError, SyntaxError, IndexError):
        return None
    return tree if isinstance(tree, ast.FunctionDef) and tree.name == function.__name__ else None


def edited(function: Any, tree: ast.FunctionDef, edit: Edit) -> Callable[..., Any]:
    """Make a copy of a function, with some nodes of its tree replaced."""
    new = replaced(tree, edit)
    try:
        module = compile(ast.fix_missing_locations(ast.Module([new], [])), "<edited>", "exec")
        names = function.__globals__ | dict(inspect.getclosurevars(function).nonlocals)
    except (SyntaxError, ValueError):
        return function
    names |= {name: _QuickPandas() for name in function.__code__.co_names if names.get(name) is pd}
    code = [constant for constant in module.co_consts if inspect.iscode(constant)][-1]
    copy = FunctionType(code, names, argdefs=function.__defaults__)
    vars(copy)["edited_tree"] = new  # It has no text, and may be edited again.
    return copy


class _QuickPandas:
    """pandas, for the edited copies. Most of their time would go on the same few `crosstab`s."""

    def __getattr__(self, name: str) -> Any:
        return getattr(pd, name)

    def crosstab(self, *inputs: Any, **options: Any) -> pd.DataFrame:
        return _crosstab(pickle.dumps((inputs, options))).copy()


@lru_cache(maxsize=256)
def _crosstab(call: bytes) -> pd.DataFrame:
    inputs, options = pickle.loads(call)
    return pd.crosstab(*inputs, **options)


def replaced(node: Any, edit: Edit) -> Any:
    """Copy a tree, with some nodes replaced."""
    if isinstance(node, list):
        return [replaced(each, edit) for each in node]
    if not isinstance(node, ast.AST) or node in edit:
        return edit.get(node, node)
    return type(node)(**{name: replaced(part, edit) for name, part in ast.iter_fields(node)})


def own_names(tree: ast.FunctionDef) -> list[str]:
    """List the names that a function makes, and then its inputs."""
    made = [n.id for n in ast.walk(tree) if isinstance(n, ast.Name) and type(n.ctx) is ast.Store]
    return list(dict.fromkeys(made + [argument.arg for argument in tree.args.args]))


def _of_endings(tree: ast.FunctionDef) -> Iterator[Repair]:
    """The result was worked out, and then printed, dropped, or followed by a `...`."""
    blanks: dict[ast.AST, ast.AST] = {n: ast.Pass() for n in ast.walk(tree) if _is_blank(n)}
    name = "blank-left" if blanks else "returns-none"
    yield name, blanks
    for last in [step for step in tree.body if step not in blanks][-1:]:
        if isinstance(last, ast.Expr | ast.Assign | ast.Return):
            yield name, blanks | {last: ast.Return(_unprinted(last.value))}


def _unprinted(value: ast.expr | None) -> ast.expr | None:
    match value:
        case ast.Call(ast.Name("print"), [*_, printed]):
            return printed
    return value


def _is_blank(node: ast.AST) -> bool:
    value = node.value if isinstance(node, ast.Return | ast.Expr | ast.Assign) else None
    return isinstance(value, ast.Constant) and value.value is ...


def _of_names(tree: ast.FunctionDef, function: Callable[..., Any]) -> Iterator[Repair]:
    """Something else stands where an input belongs."""
    inputs, unused = [argument.arg for argument in tree.args.args], unused_inputs(function)
    places: dict[str, list[ast.AST]] = {}
    for node in (node for step in tree.body for node in ast.walk(step)):
        if isinstance(node, ast.Constant | ast.Name):
            places.setdefault(ast.unparse(node), []).append(node)

    def swap(text: str, name: str) -> dict[ast.AST, ast.AST]:
        return dict.fromkeys(places.get(text, []), ast.Name(name, ast.Load()))

    for name in (name for name in inputs if repr(name) in places):
        yield f"name-quoted: {name}", swap(repr(name), name)
    # Another name in a divisor's place could cancel a factor, and so make a slip of its own.
    divisions = (n for n in ast.walk(tree) if isinstance(n, ast.BinOp) and type(n.op) is ast.Div)
    divisors = {ast.unparse(division.right) for division in divisions}
    for stranger in (name for name in notebook_names(function) if name not in divisors):
        for name in own_names(tree):
            yield f"notebook-name: {stranger}", swap(stranger, name)
    for text in (text for text in places if isinstance(places[text][0], ast.Constant)):
        for name in unused:
            yield f"value-fixed: `{text}` where its input `{name}` belongs", swap(text, name)


def _of_marks(tree: ast.FunctionDef) -> Iterator[Repair]:
    """A column of True and False is used as if it were the rows that it marks."""
    tables = [ast.unparse(node.value) for node in ast.walk(tree) if isinstance(node, ast.Subscript)]
    for step in ast.walk(tree):
        match step:
            case ast.Assign([ast.Name(name)], ast.Compare(ast.Subscript(table)) as marks) if (
                name in tables
            ):
                kept = ast.Subscript(table, marks, ast.Load())
                yield f"rows-not-kept: {ast.unparse(marks)}", {marks: kept}


def _of_loop(loop: ast.For) -> Iterator[Repair]:
    """A step is inside the loop that belongs outside it, or wipes out the turns before."""
    for step in ast.walk(loop):
        if isinstance(step, ast.Return):
            rest = replaced(loop, {step: ast.Pass()})
            yield f"early-return: {ast.unparse(step)}", {loop: both_steps(rest, step)}
        elif isinstance(step, ast.Assign) and not _builds_on_itself(step):
            name, target = f"overwritten: `{ast.unparse(step)}`", step.targets[0]
            yield name, {loop: both_steps(step, replaced(loop, {step: ast.Pass()}))}
            if isinstance(target, ast.Name | ast.Subscript):
                for sign in (ast.Add(), ast.Mult()):
                    yield name, {step: ast.AugAssign(target, sign, step.value)}


def _builds_on_itself(step: ast.Assign) -> bool:
    return ast.unparse(step.targets[0]) in map(ast.unparse, ast.walk(step.value))


def hasty_returns(function: Callable[..., Any]) -> Iterator[str]:
    """Find a `return` that lets no loop reach its second turn, whatever else may be wrong."""
    for node in ast.walk(tree_of(function) or ast.Pass()):
        if isinstance(node, ast.For) and (last := _sure_return(node.body)):
            yield ast.unparse(last)


def _sure_return(steps: list[ast.stmt]) -> ast.Return | None:
    match steps:
        case [*_, ast.Return() as last]:
            return last
        case [*_, ast.If(_, body, orelse)] if _sure_return(orelse):
            return _sure_return(body)
    return None


def both_steps(first: ast.stmt, second: ast.stmt) -> ast.stmt:
    return ast.If(ast.Constant(True), [first, second], [])


def _of_signs(node: ast.AST) -> Iterator[Repair]:
    """A sign means something else in Python, or reaches less far than was meant."""
    match node:
        case ast.UnaryOp(ast.Invert(), ast.Call(ast.Attribute(rows, total), [], [])):
            turned = ast.Attribute(ast.UnaryOp(ast.Invert(), rows), total, ast.Load())
            yield "negated-total", {node: ast.Call(turned, [], [])}
        case ast.Compare(left, [sign], right) if type(sign) in OTHER_SIDE:
            other = ast.Compare(left, [OTHER_SIDE[type(sign)]()], right)
            yield f"boundary: {ast.unparse(node)}", {node: other}
        case ast.BinOp(left, ast.FloorDiv(), right):
            yield "floor-division", {node: ast.BinOp(left, ast.Div(), right)}
        case ast.BinOp(left, ast.BitXor(), right):
            yield "caret-for-power", {node: ast.BinOp(left, ast.Pow(), right)}
        case ast.BinOp(ast.BinOp(a, ast.Mult(), b), ast.Add() | ast.Sub() as sign, c):
            yield "product-unbracketed", {node: ast.BinOp(a, ast.Mult(), ast.BinOp(b, sign, c))}
    if isinstance(node, ast.BinOp):
        yield from (("brackets-missing", {node: each}) for each in _bracketed(node))


def _of_calls(node: ast.AST) -> Iterator[Repair]:
    """A call is there that should not be, or is missing, or is the wrong one."""
    match node:
        case ast.Call(
            ast.Name("round") | ast.Attribute(ast.Name("np"), "round"), [exact, *_]
        ) | ast.Call(ast.Attribute(exact, "round")):
            yield "rounding", {node: exact}
        case ast.keyword("margins", wanted):
            yield "totals-counted-twice", {wanted: ast.Constant(False)}
        case ast.For(ast.Tuple(), ast.Tuple(lists) as both):
            yield "zip-missing", {both: ast.Call(ast.Name("zip", ast.Load()), lists, [])}
        case ast.Attribute(table, "size"):
            yield "size-for-len", {node: ast.Call(ast.Name("len", ast.Load()), [table], [])}


def _bracketed(node: ast.expr) -> Iterator[ast.expr]:
    """Let a division take in what stands beside it."""
    match node:
        case ast.BinOp(ast.BinOp(a, ast.Div(), b), ast.Add() | ast.Sub() | ast.Mult() as sign, c):
            yield ast.BinOp(a, ast.Div(), ast.BinOp(b, sign, c))  # a / b + c
        case ast.BinOp(a, ast.Add() | ast.Sub() as sign, ast.BinOp(b, ast.Div(), c)):
            yield ast.BinOp(ast.BinOp(a, sign, b), ast.Div(), c)  # a + b / c
        case ast.BinOp(left, ast.Add() | ast.Sub() as sign, d):  # a + b / c + d
            for fraction in _bracketed(left):
                yield from _bracketed(ast.BinOp(fraction, sign, d))
