"""How often one sender may ask."""

from collections import Counter, defaultdict
from collections.abc import Callable
from time import monotonic

from starlette.exceptions import HTTPException

MOST_REQUESTS = 12_000  # a minute, for one key from one address
MOST_WRONG_KEYS = 60  # different ones, in a minute, from one address


class RateLimits:
    """Counts start again each minute. Keys are held as hashes, since a wrong one may be long."""

    def __init__(self, clock: Callable[[], float] = monotonic) -> None:
        self._clock, self._since = clock, clock()
        self._requests = Counter[tuple[str, int]]()
        self._wrong: dict[str, set[int]] = defaultdict(set)
        self._proven: set[tuple[str, int]] = set()

    def count(self, address: str, key: str) -> None:
        """A guesser is refused even the right key, but those who are playing play on."""
        if self._clock() - self._since >= 60:
            self._since = self._clock()
            self._requests.clear()
            self._wrong.clear()
        sender = address, hash(key)
        guessing = len(self._wrong.get(address, ())) >= MOST_WRONG_KEYS
        if key and guessing and sender not in self._proven:
            raise self._refusal("Too many wrong keys have come from this address.")
        self._requests[sender] += 1
        if self._requests[sender] > MOST_REQUESTS:
            raise self._refusal(f"One key may make {MOST_REQUESTS:,} requests a minute.")

    def tried(self, address: str, key: str, right: bool) -> None:
        if right:
            self._proven.add((address, hash(key)))
        elif key:
            self._wrong[address].add(hash(key))

    def _refusal(self, why: str) -> HTTPException:
        seconds = int(self._since + 60 - self._clock()) + 1
        return HTTPException(429, f"{why} Try again in {seconds} s.", {"Retry-After": str(seconds)})
