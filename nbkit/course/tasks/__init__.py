"""The four kinds of question. Each holds the right answer and the known wrong ones."""

from nbkit.course.tasks.choice import Choice
from nbkit.course.tasks.function import Function
from nbkit.course.tasks.number import Number
from nbkit.course.tasks.table import Table
from nbkit.course.tasks.task import Mistake, Task

__all__ = ["Choice", "Function", "Mistake", "Number", "Table", "Task"]
