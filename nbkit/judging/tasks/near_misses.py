"""When no known slip fits a function, one wrong name, number, sign or step may be what is amiss.

These edits are many, and say less than a slip with a name. So they are tried last, and the learner
is shown the place, not the cure.
"""

import ast
from collections.abc import Callable, Iterator
from itertools import pairwise
from typing import Any

from nbkit.judging.tasks.repairs import Repair, both_steps, edited, own_names, replaced, tree_of

SIGNS: dict[type, str] = {ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/"}
OPPOSITES: dict[type, type] = {ast.Eq: ast.NotEq, ast.In: ast.NotIn, ast.Gt: ast.Lt}
OPPOSITES |= {second: first for first, second in OPPOSITES.items()}
# The functions, and the options, that are taken for one another.
TWINS: list[set[Any]] = [
    {"sum", "mean", "max", "count"},
    {"max", "min", "idxmax"},
    {"idxmax", "idxmin"},
    {"log", "exp"},
    {"all", "any"},
    {"lower", "upper"},
    {"index", "columns"},
    {"keys", "values", "items"},
    {0, 1},
]
STEPS = ast.Assign | ast.AugAssign | ast.Expr | ast.Return
# These edits can undo a step that was right, and so make a known slip that the learner did not.
ROUGH = ("step-too-many", "bracket-misplaced", "wrong-name")
BLOCKS = ast.FunctionDef | ast.For


def near_misses(function: Callable[..., Any]) -> Iterator[tuple[str, Callable[..., Any]]]:
    """Yield each place where the code could be wrong, and the function with that place changed."""
    if (parsed := tree_of(function)) is None:
        return
    # In a parsed tree every `+` is one and the same node, and in a copy each is its own.
    tree = ast.fix_missing_locations(replaced(parsed, {}))
    inputs, names = [argument.arg for argument in tree.args.args], own_names(tree)
    nodes = list(ast.walk(tree))
    steps = [step for step in nodes if isinstance(step, STEPS) and not _is_text(step)]
    looped = (loop.iter for loop in nodes if isinstance(loop, ast.For))
    tests = (choice.test for choice in nodes if isinstance(choice, ast.If))
    lines = {line: ast.unparse(line) for line in (*steps, *looped, *tests)}
    places = [(node, text) for line, text in lines.items() for node in ast.walk(line)]
    texts = {n.value: None for n, _ in places if isinstance(n, ast.Constant) and _is_text(n)}
    found = [
        *(
            (f"bracket-misplaced: {ast.unparse(node)}", {node: moved})
            for node, _ in places
            for moved in _of_reach(node)
        ),
        *(each for node, line in places for each in _of_values(node, line, inputs, names)),
        *(each for node, _ in places for each in _of_sign(node)),
        *(each for node, line in places for each in _of_mix_up(node, line, [*texts])),
        *(each for node in nodes for each in _of_indents(node)),
        *(each for node, _ in places for each in _of_steps(node)),
    ]
    for name, edit in [*found, *_everywhere(found)]:
        yield name, edited(function, tree, edit)


def _parsed(text: str) -> ast.expr:
    return ast.parse(text, mode="eval").body


def _is_text(node: ast.AST) -> bool:
    value = node.value if isinstance(node, ast.Expr) else node
    return isinstance(value, ast.Constant) and isinstance(value.value, str)


def _everywhere(found: list[Repair]) -> Iterator[Repair]:
    """Whoever writes the wrong thing once may write it each time."""
    alike: dict[tuple[str, str], list[Repair]] = {}
    for name, edit in found:
        old, new = next(iter(edit.items()))
        if isinstance(old, ast.Name | ast.Constant | ast.operator):
            alike.setdefault((ast.dump(old), ast.dump(new)), []).append((name, edit))
    for like in (like for like in alike.values() if len(like) > 1):
        yield like[0][0], {old: new for _, edit in like for old, new in edit.items()}


def _of_reach(node: ast.AST) -> Iterator[ast.expr]:
    """Move a bracket that may open or close too early or too late."""
    match node:
        case ast.BinOp(ast.Call(called, [a], []), sign, b):  # log(a) / b
            yield ast.Call(called, [ast.BinOp(a, sign, b)], [])
        case ast.Call(called, [ast.BinOp(a, sign, b)], []):  # log(a / b)
            yield ast.BinOp(ast.Call(called, [a], []), sign, b)
            yield ast.BinOp(a, sign, ast.Call(called, [b], []))
        case ast.UnaryOp(ast.Invert(), ast.BinOp(a, sign, b)):  # ~(a & b)
            yield ast.BinOp(ast.UnaryOp(ast.Invert(), a), sign, b)
            yield ast.BinOp(ast.UnaryOp(ast.Invert(), a), sign, ast.UnaryOp(ast.Invert(), b))
        case ast.Call(ast.Attribute(ast.BinOp(a, sign, b), total), [], []):  # (a / b).sum()
            yield ast.BinOp(a, sign, ast.Call(ast.Attribute(b, total, ast.Load()), [], []))
    match node:
        case ast.BinOp(a, first, ast.BinOp(b, second, c)):  # a / (b * c)
            yield ast.BinOp(ast.BinOp(a, first, b), second, c)
        case ast.BinOp(ast.BinOp(a, ast.Add() | ast.Sub() as first, b), ast.Mult() as second, c):
            yield ast.BinOp(a, first, ast.BinOp(b, second, c))
        case ast.BinOp(a, sign, ast.Call(ast.Attribute(b, total), [], [])):  # a & b.sum()
            yield ast.Call(ast.Attribute(ast.BinOp(a, sign, b), total, ast.Load()), [], [])


def _of_values(node: ast.AST, line: str, inputs: list[str], names: list[str]) -> Iterator[Repair]:
    """A number stands for an input, or something else for one of the function's own names."""
    match node:
        case ast.Constant(int() | float() as number):
            for name in inputs:
                slip = f"value-fixed: `{number}` where its input `{name}` belongs"
                yield slip, {node: ast.Name(name, ast.Load())}
            for name in (name for name in names if name not in inputs):
                yield f"wrong-name: `{number}` in `{line}`", {node: ast.Name(name, ast.Load())}
            for name in inputs if number > 1 else []:
                slip = f"value-fixed: `{number}` where the size of its input `{name}` belongs"
                yield slip, {node: _parsed(f"len({name})")}
        case ast.Constant(str() as name) if name in names:
            yield f"name-quoted: {name}", {node: ast.Name(name, ast.Load())}
        case ast.Name(used, ast.Load()) if used not in names:
            return
        case ast.Name(_, ast.Load()) | ast.Constant(str()) | ast.Subscript(_, ast.Constant()):
            for name in names:
                slip = f"wrong-name: `{ast.unparse(node)}` in `{line}`"
                yield slip, {node: ast.Name(name, ast.Load())}


def _of_sign(node: ast.AST) -> Iterator[Repair]:
    """One sign stands for another, or a test is the wrong way round."""
    match node:
        case ast.BinOp(a, ast.BitAnd(), b):
            for side in (a, b):
                yield f"test-reversed: {ast.unparse(node)}", {side: ast.UnaryOp(ast.Invert(), side)}
        case ast.BinOp(_, sign, _) | ast.AugAssign(_, sign, _) if type(sign) in SIGNS:
            slip = f"wrong-operation: `{SIGNS[type(sign)]}` in `{ast.unparse(node)}`"
            for other in (other for other in SIGNS if other is not type(sign)):
                yield slip, {sign: other()}
            if isinstance(node, ast.BinOp) and isinstance(a := node.left, ast.BinOp):
                product = ast.BinOp(a.right, ast.Mult(), node.right)  # `*` would take only that.
                yield slip, {node: ast.BinOp(a.left, a.op, product)}
        case ast.Compare(_, [test], _) if type(test) in OPPOSITES:
            yield f"test-reversed: {ast.unparse(node)}", {test: OPPOSITES[type(test)]()}


def _of_mix_up(node: ast.AST, line: str, texts: list[Any]) -> Iterator[Repair]:
    """A function or a label stands for its twin, or two things are in the wrong order."""
    match node:
        case ast.Attribute(owner, used):
            for twin in _twins(used):
                slip = f"wrong-name: `{used}` in `{ast.unparse(node)}`"
                yield slip, {node: ast.Attribute(owner, twin, ast.Load())}
        case ast.Constant(used):
            for twin in _twins(used) or (texts if used in texts else []):
                yield f"wrong-name: `{used!r}` in `{line}`", {node: ast.Constant(twin)}
        case ast.BinOp(a, ast.Sub() | ast.Div(), b):
            yield f"inputs-swapped: the two sides of `{ast.unparse(node)}`", {a: b, b: a}
        case ast.Call(_, inputs):
            for a, b in pairwise(inputs):
                both = "the two inputs of" if len(inputs) == 2 else "two inputs of"
                yield f"inputs-swapped: {both} `{ast.unparse(node)}`", {a: b, b: a}


def _twins(used: Any) -> list[Any]:
    return sorted({twin for twins in TWINS if used in twins for twin in twins} - {used})


def _of_indents(node: ast.AST) -> Iterator[Repair]:
    """The step at the end of a loop or an `if` is on the wrong side of it."""
    for first, second in pairwise([*node.body, None] if isinstance(node, BLOCKS) else []):
        if isinstance(first, ast.For | ast.If) and not first.orelse:
            last = first.body[-1]
            if isinstance(last, STEPS) and len(first.body) > 1:
                moved = both_steps(replaced(first, {last: ast.Pass()}), last)
                yield f"wrong-indent: {ast.unparse(last)}", {first: moved}
            if isinstance(second, STEPS):
                inside = {last: both_steps(last, second), second: ast.Pass()}
                yield f"wrong-indent: {ast.unparse(second)}", inside


def _of_steps(node: ast.AST) -> Iterator[Repair]:
    """There is a step too many, or one too few."""
    match node:
        case ast.Call(ast.Name() | ast.Attribute(ast.Name("math" | "np" | "nbkit")), [inner]):
            yield f"step-too-many: {ast.unparse(node)}", {node: inner}
        case ast.Call(ast.Attribute(inner)):
            yield f"step-too-many: {ast.unparse(node)}", {node: inner}
        case ast.BinOp(a, _, b):
            yield from ((f"step-too-many: {ast.unparse(node)}", {node: kept}) for kept in (a, b))
    # A whole column or collection stands in a sum, where its size or its total belongs.
    for part in [node.left, node.right] if isinstance(node, ast.BinOp) else []:
        if isinstance(part, ast.Name | ast.Subscript):
            for whole in (f"len({ast.unparse(part)})", f"{ast.unparse(part)}.sum()"):
                slip = f"step-left-out: `{ast.unparse(part)}` in `{ast.unparse(node)}`"
                yield slip, {part: _parsed(whole)}
