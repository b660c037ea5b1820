"""Which room a course folder has joined, and the one function that calls it."""

import hashlib
import json
import re
import secrets
from dataclasses import dataclass, field, replace
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from typing import Any, Self

from nbkit.files import write_whole
from nbkit.wording import quoted, shorten

FILE_NAME = ".nbkit-room.json"
PATIENCE = 4  # Seconds.
LONGEST_REPLY = 1_000_000  # Bytes.
ADDRESS = re.compile(r"(?:http://)?(?P<host>[a-z0-9.-]+:\d{1,5})/(?P<code>[a-z0-9]{1,12})/?")


class Unreachable(ValueError):
    """The room could not take a message just now, so it is worth trying again."""


@dataclass(frozen=True)
class Membership:
    """The secret outlasts a `leave`, so that whoever comes back has the same seat."""

    host: str = ""
    code: str = ""
    secret: str = field(default_factory=lambda: secrets.token_hex(16), repr=False)

    def __bool__(self) -> bool:
        return bool(self.host)

    @classmethod
    def of(cls, folder: Path) -> Self:
        """Read a course folder's membership. A missing or damaged file means no room."""
        try:
            saved = json.loads((folder / FILE_NAME).read_bytes())
            return cls(*(str(saved[name]) for name in ("host", "code", "secret")))
        except (OSError, ValueError, KeyError, TypeError):
            return cls()

    def save(self, folder: Path) -> None:
        write_whole(folder / FILE_NAME, json.dumps(vars(self)).encode(), replace=True, mode=0o600)

    def at(self, address: str) -> Self:
        """Read an address as people type it.

        >>> Membership().at(" 10.0.0.5:8765/K7MQ2X ").address
        'http://10.0.0.5:8765/k7mq2x'
        """
        found = ADDRESS.fullmatch(str(address).strip().lower())
        if not found or int(found["host"].partition(":")[2]) >= 2**16:
            raise ValueError(
                f"{quoted(address)} is not a join address. Copy all of the one that your "
                "instructor shows. It looks like http://10.0.0.5:8765/k7mq2x."
            )
        return replace(self, **found.groupdict())

    @property
    def address(self) -> str:
        return f"http://{self.host}/{self.code}"

    @property
    def token(self) -> str:
        """What proves to this room who is calling. It is of no use in any other room."""
        return hashlib.sha256(f"{self.secret} {self.code}".encode()).hexdigest()

    def call(self, do: str, **details: Any) -> dict[str, Any]:
        """Send one message straight to the room, through no proxy, and give its reply."""
        message = json.dumps({"do": do, **details}).encode()
        connection = HTTPConnection(self.host, timeout=PATIENCE)
        try:
            connection.request("POST", f"/{self.code}", message, {"Authorization": self.token})
            response = connection.getresponse()
            reply = dict(json.loads(response.read(LONGEST_REPLY)))
        except (OSError, HTTPException, ValueError, TypeError):
            raise Unreachable(
                f"No room answers at {self.address}. Check the address, and that you are on the "
                "same network as your instructor. The lessons work without it."
            ) from None
        finally:
            connection.close()
        if response.status != 200:
            is_passing = response.status == 429 or response.status >= 500
            reason = shorten(reply.get("refusal", "The room refused that."), 300)
            raise (Unreachable if is_passing else ValueError)(reason)
        return reply
