"""Text as a search compares it."""

import re
import unicodedata

_IGNORED = re.compile("[\u0300-\u036f'’]")


def searchable(text: str) -> str:
    """Without its case, accents and apostrophes.

    >>> searchable("Zoë T’Soni")
    'zoe tsoni'
    """
    return _IGNORED.sub("", unicodedata.normalize("NFKD", text).casefold())
