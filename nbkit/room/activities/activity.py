"""What every activity shares: two ways to change it, and three ways to see it."""

from abc import ABC, abstractmethod
from collections.abc import Iterator

from markupsafe import Markup

from nbkit.room.controls import Message

TOO_LATE = "That step is not open now. Look at the page again."


class Activity(ABC):
    """A message that is refused raises `ValueError`, and changes nothing.

    A player is known only by a mask, which cannot be traced to a name. A page is drawn in parts,
    and a part that stays the same is left alone, with whatever is being typed into it.
    """

    title: str

    @abstractmethod
    def steer(self, message: Message) -> None:
        """Hear the instructor."""

    @abstractmethod
    def play(self, mask: str, message: Message) -> None:
        """Hear a player."""

    @abstractmethod
    def for_everyone(self) -> Iterator[Markup]:
        """Draw what the projector may show."""

    @abstractmethod
    def for_player(self, mask: str) -> Iterator[Markup]: ...

    @abstractmethod
    def for_instructor(self) -> Iterator[Markup]: ...
