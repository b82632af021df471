"""Where other devices can find this table."""

from ipaddress import ip_address
from socket import AF_INET
from urllib.parse import quote, urlsplit

import psutil
from starlette.datastructures import State

# The adapters of containers, virtual machines and VPNs, by how their names begin.
_VIRTUAL = (
    "docker",
    "br-",
    "bridge",
    "veth",
    "vir",
    "vm",
    "vbox",
    "tun",
    "utun",
    "wg",
    "tailscale",
)


def link(address: str, key: str) -> str:
    """A browser never sends the part after `#`, so no proxy can log the key.

    >>> link("https://table.example/", "a b")
    'https://table.example/#key=a%20b'
    """
    return f"{address.rstrip('/')}/#key={quote(key, safe='')}"


def is_loopback(address: str) -> bool:
    """
    >>> [is_loopback(f"http://{each}:80") for each in ("localhost", "[::1]", "192.168.1.4")]
    [True, True, False]
    """
    name = urlsplit(address).hostname or ""
    try:
        return ip_address(name).is_loopback
    except ValueError:
        return name == "localhost"


def players_addresses(state: State) -> list[str]:
    """Asked anew each time, since a laptop may join the Wi-Fi after the table has started."""
    port = getattr(state, "lan_port", None)
    return [*filter(None, [state.public_url]), *(lan_addresses(port) if port else [])]


def lan_addresses(port: int) -> list[str]:
    """This computer on each of its networks, with the likeliest to be a home's Wi-Fi first."""
    running = {name for name, stats in psutil.net_if_stats().items() if stats.isup}
    found = [
        (name.lower().startswith(_VIRTUAL), not each.address.startswith("192.168."), each.address)
        for name, addresses in psutil.net_if_addrs().items()
        for each in addresses
        if name in running and each.family == AF_INET
        if not each.address.startswith(("127.", "169.254."))  # itself, or not on a network
    ]
    return [f"http://{address}:{port}" for *_, address in sorted(found)]
