"""No wrong function passes: spoil each answer key in every small way, and check each result."""

import ast
import json

import pytest

from nbkit.data.bundle import bundled
from nbkit.judging.tasks import Function, Task
from nbkit.judging.tasks.repairs import edited
from nbkit.judging.tasks.trials import Run
from nbkit.lessons.outline import LESSONS

# Changes that leave a function right. Any other mutant that passes shows a gap in the cases.
HARMLESS = {  # {"exercise": ["old code -> new code"]}
    "count-words": ["True -> False"],  # `strict`, on two lists that always have one length.
    "predict-class": ["spam > ham -> spam >= ham"],  # A tie may go either way.
    "threshold-cost": ["rows['label'] == 'spam' -> rows['label'] >= 'spam'"],  # "ham" sorts first.
    "wet-tomorrow": ["tomorrow > 0 -> tomorrow != 0"],  # Rain is never below 0.
    "sklearn-pipeline": ["0 -> -1"],  # There is one row.
    "weighted-probability": ["True -> False"],  # The `strict` of a `zip`.
    "whiteboard-likelihood": ["True -> False"],  # The `strict` of a `zip`.
}

SIGNS = [
    [ast.Add, ast.Sub, ast.Mult, ast.Div],
    [ast.BitAnd, ast.BitOr, ast.BitXor],
    [ast.And, ast.Or],
    [ast.Eq, ast.NotEq, ast.Lt, ast.LtE, ast.Gt, ast.GtE],
    [ast.In, ast.NotIn],
]
METHODS = [["max", "min"], ["idxmax", "idxmin"], ["all", "any"], ["sum", "mean", "max"]]


def others(sign):
    kin = next((kin for kin in SIGNS if type(sign) in kin), [ast.Mult])
    return [other() for other in kin if not isinstance(sign, other)]


def spoilt(node):
    """List what one node might be by mistake."""
    match node:
        case ast.BinOp(left, sign, right):
            return [left, right, *(ast.BinOp(left, other, right) for other in others(sign))]
        case ast.AugAssign(target, sign, value):
            return [ast.Pass(), *(ast.AugAssign(target, other, value) for other in others(sign))]
        case ast.BoolOp(sign, values):
            return [*values, *(ast.BoolOp(other, values) for other in others(sign))]
        case ast.Compare(left, [sign], right):
            return [ast.Compare(left, [other], right) for other in others(sign)]
        case ast.UnaryOp(_, operand):
            return [operand]
        case ast.Constant(bool(value)):
            return [ast.Constant(not value)]
        case ast.Constant(int(value) | float(value)):
            return [ast.Constant(value + 1), ast.Constant(value - 1)]
        case ast.Attribute(owner, name, ast.Load()):
            swaps = {other for kin in METHODS if name in kin for other in kin} - {name}
            return [ast.Attribute(owner, other, ast.Load()) for other in sorted(swaps)]
        case ast.Call(ast.Attribute(owner, _)):
            return [owner]
        case ast.If(_, body):
            return [ast.Pass(), ast.If(ast.Constant(True), body, [])]
        case ast.Assign() | ast.For() | ast.Expr(ast.Call()):
            return [ast.Pass()]
    return []


def key_of(lesson, id):
    """Run the answer key's imports and definitions up to an exercise, and give its answer."""
    text = (bundled("notebooks") / "solutions" / lesson.notebook).read_text(encoding="utf-8")
    names = {}
    for cell in (cell for cell in json.loads(text)["cells"] if cell["cell_type"] == "code"):
        steps = ast.parse("".join(cell["source"])).body
        kinds = ast.Import | ast.ImportFrom | ast.FunctionDef | ast.ClassDef
        kept = [step for step in steps if isinstance(step, kinds)]
        exec(compile(ast.Module(kept, []), lesson.notebook, "exec"), names)
        if cell["metadata"].get("answer") == id:
            name = steps[-1].value.args[1].id  # nbkit.check(id, name)
            return names[name], next(step for step in kept if getattr(step, "name", "") == name)
    raise LookupError(id)


def mutants(answer, tree):
    if isinstance(tree, ast.ClassDef):
        for part in (step for step in tree.body if isinstance(step, ast.FunctionDef)):
            for change, method in mutants(getattr(answer, part.name), part):
                yield change, type(answer.__name__, (answer,), {part.name: method})
        return
    for node in ast.walk(tree):
        for other in spoilt(node):
            change = f"{ast.unparse(node)} -> {ast.unparse(ast.fix_missing_locations(other))}"
            yield change, edited(answer, tree, {node: other})


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: f"lesson{lesson.number}")
def test_every_mutant_that_behaves_differently_fails(lesson, monkeypatch):
    # A function is examined only once it has failed, and the search for its slip is the slow part.
    monkeypatch.setattr(Function, "examine", Task.examine)
    tasks = {e.id: e.task for e in lesson.exercises if isinstance(e.task, Function)}
    for id, task in tasks.items():
        key, tree = key_of(lesson, id)
        fresh = task.drawn("unseen by the check", 5 * task.draws)
        ours = Run(key, task.function_of(key), fresh)
        assert task.judge(key), id
        assert ours.agrees(Run(task.right, task.function_of(task.right), fresh)), id
        tried = list(mutants(key, tree))
        passing = [(change, mutant) for change, mutant in tried if task.judge(mutant)]
        assert len(tried) > len(passing)
        for change, mutant in passing:
            assert Run(mutant, task.function_of(mutant), fresh).agrees(ours), f"{id}: {change}"
        assert {change for change, _ in passing} == set(HARMLESS.get(id, [])), id
