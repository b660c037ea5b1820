"""The spam builder: write a message word by word, and watch each word pull on the verdict."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import ipywidgets as ui
from markupsafe import Markup

from nbkit.views import theme
from nbkit.views.markup import line, prose
from nbkit.widgets.panel import Panel, show_if
from nbkit.widgets.spam_builder.filters import KitFilter, Training
from nbkit.widgets.spam_builder.functions import EXERCISES, Functions
from nbkit.widgets.spam_builder.learner import LearnerFilter
from nbkit.widgets.spam_builder.picture import picture
from nbkit.wording import listing, shorten

MOST_CHARACTERS = 5000
MOST_CHIPS = 30
CODE = "`{}`".format
CAPTION_WIDTH = "96px"

PALETTE = ("free", "money", "win", "prize", "now", "you", "lunch", "meeting", "walrus")
CORPORA = {"16 made-up emails": "emails", "5,574 real messages": "sms"}
KINDS = {"multinomial": "multinomial", "Bernoulli": "bernoulli"}
ALPHAS = {f"{alpha:g}": alpha for alpha in (0, 0.01, 0.1, 0.5, 1, 2, 5, 10, 100)}
PRIORS = {"counted": "counted"} | {f"{p:.0%}": p for p in (0.01, 0.1, 0.25, 0.5, 0.75, 0.9, 0.99)}

STYLE = f"""<style>
.nbkit-panel button.nbkit-word {{ border-radius: 14px; border: 1px solid {theme.RULE}; }}
.nbkit-panel .nbkit-chip {{ background: {theme.HIGHLIGHT}; color: inherit; }}
.nbkit-panel button.nbkit-unknown {{ background: none; border: 1px dashed; font-style: italic; }}
.nbkit-panel.nbkit-spam .widget-text .widget-label {{ text-align: left; margin-right: 4px; }}
</style>"""


@dataclass(frozen=True)
class Draft:
    """A message, and the filter that reads it."""

    message: str = "free money"
    corpus: str = "emails"
    kind: str = "multinomial"
    alpha: float = 1
    prior: float | str = "counted"  # P(spam), or each class's share of the corpus.
    code: KitFilter | LearnerFilter = KitFilter()  # noqa: RUF009 (it is frozen)

    @property
    def running(self) -> KitFilter | LearnerFilter:
        """The chosen code, except for Bernoulli, which lesson 06's functions cannot do."""
        return self.code if self.kind == "multinomial" else KitFilter()

    @property
    def training(self) -> Training:
        prior = self.prior
        priors = None if isinstance(prior, str) else {"ham": 1 - prior, "spam": prior}
        return Training(self.corpus, self.kind, self.alpha, priors)


def add(word: str, draft: Draft) -> Draft:
    """Put a word at the end of the message."""
    return replace(draft, message=f"{draft.message.rstrip()} {word}".lstrip())


def remove(place: int, draft: Draft) -> Draft:
    """Take out one word, and leave the others as they were typed.

    >>> remove(1, Draft("WIN £5 now!")).message
    'WIN 5 now!'
    """
    pieces = draft.message.split()
    for at, piece in enumerate(pieces):
        words = draft.running.words(piece)
        if place < len(words):
            pieces[at : at + 1] = words[:place] + words[place + 1 :]
            return replace(draft, message=" ".join(pieces))
        place -= len(words)
    return draft


def draw(draft: Draft) -> Markup:
    if len(draft.message) > MOST_CHARACTERS:
        raise ValueError(
            f"The message has {len(draft.message):,} characters, and the builder reads up to "
            f"{MOST_CHARACTERS:,}. Shorten it, or give it to a model's explain method."
        )
    return picture(draft.running.read(draft.message, draft.training))


def draw_authors(draft: Draft) -> Markup:
    """Say whose code is running."""
    if isinstance(draft.running, LearnerFilter):
        own = list(draft.running.functions.own)
        said = f"Running your {listing(own, write=CODE)}."
        if lacking := [name for name in EXERCISES if name not in own]:
            said += f" Our code stands in for {listing(lacking, write=CODE)}."
    elif isinstance(draft.code, LearnerFilter):
        said = "Running nbkit's code, because yours is multinomial."
    else:
        said = "Running nbkit's code, and none of yours."
    return line(prose(said))


class Chips(ui.Box):
    """The message's words, as buttons that remove them. The buttons are made once and reused."""

    def __init__(self, panel: Panel[Draft]) -> None:
        super().__init__(layout={"flex_flow": "row wrap", "min_height": "32px"})
        self.add_class("nbkit-chips")
        self.caption, self.more = _caption("Tap to remove"), ui.Label()
        self.pool = [panel.button("", partial(remove, place)) for place in range(MOST_CHIPS)]
        self.children = [self.caption, *self.pool, self.more]
        for chip in self.pool:
            chip.add_class("nbkit-word").add_class("nbkit-chip")

    def show(self, draft: Draft) -> None:
        words: list[str] = []
        try:
            if len(draft.message) <= MOST_CHARACTERS:
                known = draft.running.vocabulary(draft.corpus)
                words = draft.running.words(draft.message)
                for chip, word in zip(self.pool, words, strict=False):
                    _label(chip, word, is_known=word in known)
        finally:  # If a learner's function fails, the last message's words must not stay.
            rest = len(words) - MOST_CHIPS
            self.more.value = f"and {rest:,} more" if rest > 0 else ""
            for place, chip in enumerate(self.pool):
                show_if(chip, place < len(words))


def _label(chip: ui.Button, word: str, is_known: bool) -> None:
    with chip.hold_sync():
        chip.description = f"{'' if is_known else '? '}{shorten(word, 20)} ×"
        chip.tooltip = "Remove this word" if is_known else "Remove this unknown word"
        (chip.remove_class if is_known else chip.add_class)("nbkit-unknown")


def _caption(text: str) -> ui.Label:
    return ui.Label(text, layout={"width": CAPTION_WIDTH})


def spam_builder(
    tokenize: Callable[..., Any] | None = None,
    count_words: Callable[..., Any] | None = None,
    log_score: Callable[..., Any] | None = None,
    predict: Callable[..., Any] | None = None,
    *,
    message: str = Draft.message,
    corpus: str = Draft.corpus,
) -> Panel[Draft]:
    """Build a message of up to 5,000 characters, and see why it is called spam or ham.

    It runs your own functions from lesson 06, right or wrong, and shows where they first leave
    the formula. Each is the one given here, or else the one that you last checked. Ours stand in
    for the rest, and with none of yours it runs `nbkit.NaiveBayes`. `corpus` is "emails" or "sms".
    """
    if corpus not in CORPORA.values():
        raise ValueError(f"The spam builder has no corpus {corpus!r}. Choose 'emails' or 'sms'.")
    if not isinstance(message, str):
        raise TypeError(f"The message is one string, not {type(message).__name__}.")
    theirs = _learner_filter(
        tokenize=tokenize, count_words=count_words, log_score=log_score, predict=predict
    )
    panel = Panel("Spam builder", Draft("", corpus), draw).add_class("nbkit-spam")
    menus = [panel.menu("Learn from", "corpus", CORPORA), panel.menu("Model", "kind", KINDS)]
    if theirs:
        code = panel.menu("Code", "code", {"yours": theirs, "nbkit's": KitFilter()})
        panel.watch(lambda draft: show_if(code, draft.kind == "multinomial"))
        menus.append(code)
    authors = panel.view(draw_authors)
    sliders = [
        panel.slider("Alpha", "alpha", ALPHAS),
        panel.slider("Prior P(spam)", "prior", PRIORS),
    ]
    palette = [panel.button(word, partial(add, word)).add_class("nbkit-word") for word in PALETTE]
    typing = [panel.text("Message", "message"), panel.button("Clear", partial(replace, message=""))]
    panel.controls["Message"].placeholder = "Type anything, or tap the words above"
    panel.controls["Message"].style.description_width = CAPTION_WIDTH
    chips = panel.controls["Tap to remove"] = Chips(panel)
    panel.watch(chips.show)
    # Set last, so that an error in a learner's function shows in the widget.
    panel.set(message=message, code=theirs or KitFilter())
    adding = ui.Box([_caption("Tap to add"), *palette], layout={"flex_flow": "row wrap"})
    style = ui.HTML(STYLE, layout={"display": "none"})
    return panel.arrange(style, menus, authors, sliders, adding, typing, chips, panel.picture)


def _learner_filter(**given: Any) -> LearnerFilter | None:
    if wrong := [name for name, each in given.items() if not (each is None or callable(each))]:
        raise TypeError(
            f"The spam builder was given no function for {', '.join(wrong)}. Give a function's "
            "name, with no brackets after it, or leave it out."
        )
    functions = Functions(given)
    return LearnerFilter(functions) if functions.own else None
