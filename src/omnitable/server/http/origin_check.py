"""Which names lead to this table, and which pages may call it."""

from ipaddress import ip_address
from socket import gethostname
from urllib.parse import urlsplit

from omnitable.engine.errors import Unusable

# Nobody on the internet can own a name with one of these endings.
_LOCAL = (".localhost", ".local", ".localdomain", ".lan", ".home", ".home.arpa", ".internal")
_USUAL_PORTS = {"http": ":80", "https": ":443"}
_ADVICE = "If that is your own proxy or tunnel, start Omnitable with --public-url and its address."


def as_origin(url: str) -> str:
    """An address as a browser would give it.

    >>> as_origin(" HTTPS://Table.example:443/")
    'https://table.example'
    """
    try:
        parts = urlsplit(url.strip().lower())
        valid = parts.scheme in _USUAL_PORTS and parts.hostname and parts.port != 0
        place = parts.netloc.encode("idna").decode()
    except ValueError:
        valid = False
    if not valid or parts.path.strip("/") or parts.query or parts.fragment or "@" in place:
        raise Unusable(
            f'"{url}" cannot be the table’s address. Give one with no path, '
            "such as https://table.example.org."
        )
    return f"{parts.scheme}://{place.removesuffix(_USUAL_PORTS[parts.scheme])}"


def objection(host: str, origin: str | None, public_url: str | None) -> str | None:
    """Why a request with these headers may be another site's doing."""
    name = _name_in(host)
    if not (_is_local(name) or (public_url and name == urlsplit(public_url).hostname)):
        return f"This table does not answer to the name {host}. Use its IP address. {_ADVICE}"
    ours = (f"http://{host.lower()}", f"https://{host.lower()}", public_url)
    if origin is not None and origin.lower() not in ours:
        return f"A page at {origin} may not use this table. {_ADVICE}"
    return None


def _name_in(host: str) -> str:
    try:
        return (urlsplit(f"//{host}").hostname or "").removesuffix(".")
    except ValueError:
        return ""


def _is_local(name: str) -> bool:
    """Another site can point its own name at this machine, but it cannot have one of these."""
    try:
        ip_address(name)
    except ValueError:
        return bool(name) and (
            "." not in name or name.endswith(_LOCAL) or name == gethostname().lower()
        )
    return True
