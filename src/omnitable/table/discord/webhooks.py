"""A webhook's address. Whoever has it can write in the channel, so no error repeats it."""

import re
from dataclasses import dataclass, field
from urllib.parse import parse_qsl, urlsplit

from omnitable.engine.errors import Unusable

SNOWFLAKE = "[0-9]{17,20}"  # the id of anything on Discord

_HOSTS = {
    f"{release}{domain}"
    for release in ("", "ptb.", "canary.")
    for domain in ("discord.com", "discordapp.com")
}
_PATH = re.compile(rf"/api(?:/v[0-9]+)?/webhooks/({SNOWFLAKE})/([A-Za-z0-9_-]{{32,200}})/?")
_NOT_ONE = (
    "That is not the address of a Discord webhook, which begins with "
    "https://discord.com/api/webhooks/. Press Copy Webhook URL in Discord, and paste all of it."
)


@dataclass(frozen=True)
class Webhook:
    """Only these parts are kept, so a request can go nowhere but to Discord."""

    id: str
    token: str = field(repr=False)
    thread: str | None = None


def read_address(address: str) -> Webhook:
    """
    >>> read_address(f"https://discord.com/api/webhooks/223704706495545344/{'x' * 68}")
    Webhook(id='223704706495545344', thread=None)
    """
    try:
        parts = urlsplit(address.strip())
    except ValueError:
        raise Unusable(_NOT_ONE) from None
    path = _PATH.fullmatch(parts.path)
    if parts.scheme != "https" or parts.netloc.lower() not in _HOSTS or not path:
        raise Unusable(_NOT_ONE)
    thread = dict(parse_qsl(parts.query, keep_blank_values=True)).get("thread_id")
    if thread is not None and not re.fullmatch(SNOWFLAKE, thread):
        raise Unusable("The thread_id at the end of the address is a number of 17 to 20 digits.")
    return Webhook(path[1], path[2], thread)
