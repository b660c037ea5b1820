"""A room's addresses, which its folder keeps from one start to the next."""

import json
import secrets
import socket
from dataclasses import dataclass, field
from functools import partial
from ipaddress import ip_address
from pathlib import Path
from typing import Self

import psutil

from nbkit.files import write_whole

LOOPBACK = "127.0.0.1"
SIGNS = "abcdefghjkmnpqrstuvwxyz23456789"  # None of them looks like another.
VIRTUAL = (
    "br-",
    "bridge",
    "docker",
    "tailscale",
    "tun",
    "utun",
    "vbox",
    "veth",
    "virbr",
    "vm",
    "wg",
)


@dataclass(frozen=True)
class Keys:
    """The projector has a secret of its own, because the whole room can read its address."""

    code: str = field(default_factory=lambda: "".join(secrets.choice(SIGNS) for _ in range(6)))
    instructor: str = field(default_factory=partial(secrets.token_urlsafe, 32))
    projector: str = field(default_factory=partial(secrets.token_urlsafe, 32))
    port: int | None = None

    @classmethod
    def read(cls, path: Path) -> Self:
        try:
            return cls(**json.loads(path.read_bytes())) if path.exists() else cls()
        except (ValueError, TypeError):
            raise ValueError(
                f"{path} is damaged. Delete it, and the room gets new addresses."
            ) from None

    def save(self, path: Path) -> None:
        write_whole(path, json.dumps(vars(self)).encode(), replace=True, mode=0o600)


def network_hosts() -> list[str]:
    """List this computer's addresses on its networks, with the likeliest for a room first."""
    cards = psutil.net_if_stats()
    found = [
        (card.lower().startswith(VIRTUAL), not host.is_private, str(host))
        for card, addresses in psutil.net_if_addrs().items()
        if card in cards and cards[card].isup
        for host in (ip_address(a.address) for a in addresses if a.family == socket.AF_INET)
        if not (host.is_loopback or host.is_link_local)
    ]
    if not found:
        raise ValueError(
            "This computer is on no network. Connect to the room's, or leave out --lan."
        )
    return [host for *_, host in sorted(found)]
