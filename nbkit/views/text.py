"""Words as a cell's result: formatted in a notebook, plain anywhere else."""

from dataclasses import dataclass

from markupsafe import Markup

from nbkit.views.markup import callout, prose


@dataclass(frozen=True, repr=False)
class Note:
    """A short message under a title."""

    title: str
    text: str

    def __repr__(self) -> str:
        return f"{self.title} {self.text}"

    def _repr_html_(self) -> Markup:
        return callout(self.title, prose(self.text))


@dataclass(frozen=True, repr=False)
class Page:
    """Markdown that the course itself wrote. Never put a learner's text in one."""

    markdown: str

    def __repr__(self) -> str:
        return self.markdown

    def _repr_markdown_(self) -> str:
        return self.markdown
