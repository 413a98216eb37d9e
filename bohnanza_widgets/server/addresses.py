"""The addresses at which students may find this machine."""

from __future__ import annotations

from contextlib import suppress
from ipaddress import IPv4Address
from socket import AF_INET, SOCK_DGRAM, socket

import psutil  # type: ignore[import-untyped]

#: It is reserved for documentation, so only the default route leads there.
_FAR_AWAY = "203.0.113.1", 9


def _on_the_default_route() -> str | None:
    """Connecting a datagram socket sends nothing. It only has the system choose a route."""
    with suppress(OSError), socket(AF_INET, SOCK_DGRAM) as unused:
        unused.connect(_FAR_AWAY)
        return str(unused.getsockname()[0])
    return None


def addresses() -> list[str]:
    """The default route's comes first, and then those of home and school networks, before those of containers."""
    up = {name for name, facts in psutil.net_if_stats().items() if facts.isup}
    entries = [entry for name, entries in psutil.net_if_addrs().items() if name in up for entry in entries]
    found = [IPv4Address(entry.address) for entry in entries if entry.family == AF_INET]
    usable = [str(address) for address in found if not address.is_loopback]
    usual = len(usable) > 1 and _on_the_default_route()
    return sorted(usable, key=lambda one: (one != usual, not one.startswith("192.168."), not one.startswith("10.")))
