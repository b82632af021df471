"""A campaign's posts as they are stored, each with its place in the log. Undo leaves them alone."""

from collections.abc import Iterator
from typing import NamedTuple

from omnitable.table.seats import Seat
from omnitable.table.storage.store import Store
from omnitable.table.story.posts.post import Post

_NO_LIMIT = -1
_AT_A_TIME = 30
_READABLE = "campaign = ?1 AND (?2 IS NULL OR ifnull(aside, ?2) = ?2)"

_Position = tuple[int, int]  # as `follows` and `number` in `Placed`


class Placed(NamedTuple):
    """Its numbers count what is secret too, so no player is sent them."""

    number: int  # among the campaign's posts
    follows: int  # the number of the entry before it, as `Store.entries` counts for its reader
    post: Post


class Posts:
    """A reader is a seat, or none for the GM. A seat reads what is aloud, and its own asides."""

    def __init__(self, store: Store, campaign: str) -> None:
        self._store, self._campaign = store, campaign

    def add(self, post: Post) -> None:
        """At the end of the story."""
        store, campaign = self._store, self._campaign
        place = store.last_entry(campaign), store.last_entry(campaign, secrets=False)
        with store.transaction() as db:
            row = self.last_number() + 1, post.id, *place, post.aside, self.last_change() + 1
            values = campaign, *row, post.model_dump_json(exclude_defaults=True)
            db.execute("INSERT INTO posts VALUES (?, ?, ?, ?, ?, ?, ?, ?)", values)

    def replace(self, post: Post) -> None:
        """The one with its id, which keeps its place and its readers."""
        document = post.model_dump_json(exclude_defaults=True)
        with self._store.transaction() as db:
            db.execute(
                "UPDATE posts SET post = ?, change = ? WHERE campaign = ? AND id = ?",
                (document, self.last_change() + 1, self._campaign, post.id),
            )

    def get(self, reader: Seat | None, id: str) -> Post | None:
        """None too if it is not for this reader."""
        found = self._read(reader, "id = ?", id, order="id")
        return found[0].post if found else None

    def latest(self, reader: Seat | None, most: int) -> list[Post]:
        """Oldest first."""
        return [each.post for each in self._read(reader, "1", order="number DESC", most=most)][::-1]

    def after(self, reader: Seat | None, number: int) -> list[Placed]:
        """Oldest first."""
        return self._read(reader, "number > ?", number, order="number")

    def changed_since(self, reader: Seat | None, change: int) -> list[Placed]:
        """Those added or replaced since `last_change` gave that."""
        return self._read(reader, "change > ?", change, order="change")

    def recently_changed(self, reader: Seat | None, most: int) -> list[Placed]:
        """The latest to have been added or replaced, the latest last."""
        return self._read(reader, "1", order="change DESC", most=most)[::-1]

    def walk(self, reader: Seat | None, past: _Position, back: bool = False) -> Iterator[Placed]:
        """Onwards or back from there, reading only as far as it is used."""
        follows, sign, way = _follows(reader), *(("<", "DESC") if back else (">", "ASC"))
        where, order = f"({follows}, number) {sign} (?, ?)", f"{follows} {way}, number {way}"
        while some := self._read(reader, where, *past, order=order, most=_AT_A_TIME):
            yield from some
            past = some[-1].follows, some[-1].number

    def between(
        self, reader: Seat | None, start: _Position, end: _Position, most: int
    ) -> list[Placed]:
        """The last of those from the start to just before the end, newest first."""
        follows = _follows(reader)
        where = f"({follows}, number) >= (?, ?) AND ({follows}, number) < (?, ?)"
        order = f"{follows} DESC, number DESC"
        return self._read(reader, where, *start, *end, order=order, most=most)

    def follows(self, reader: Seat | None, number: int) -> int:
        query = f"SELECT {_follows(reader)} FROM posts WHERE campaign = ? AND number = ?"
        return int(self._store.read(query, self._campaign, number)[0][0])

    def withheld_from(self, reader: Seat | None) -> list[int]:
        """The numbers of other people's asides, in order."""
        if reader is None:
            return []
        query = """SELECT number FROM posts INDEXED BY asides
                   WHERE campaign = ? AND aside IS NOT NULL AND aside != ? ORDER BY number"""
        return [number for (number,) in self._store.read(query, self._campaign, reader.id)]

    def by_others_after(self, reader: Seat | None, number: int) -> tuple[int, int | None]:
        """How many there are, and the number of the first."""
        [(count, first)] = self._store.read(
            f"""SELECT count(*), min(number) FROM posts WHERE {_READABLE} AND number > ?3
                AND json_extract(post, '$.seat') IS NOT ?2""",
            *(self._campaign, reader and reader.id, number),
        )
        return count, first

    def show_portrait(self, reader: Seat, portrait: str) -> bool:
        """Whether any that it may read has a speaker with this portrait."""
        where = "instr(post, ?3) AND json_extract(post, '$.speaker.portrait') = ?3"
        return bool(self._read(reader, where, portrait, order="number DESC", most=1))

    def last_number(self) -> int:
        return self._greatest("number")

    def last_change(self) -> int:
        return self._greatest("change")

    def _greatest(self, column: str) -> int:
        query = f"SELECT max({column}) FROM posts WHERE campaign = ?"
        return int(self._store.read(query, self._campaign)[0][0] or 0)

    def _read(
        self, reader: Seat | None, where: str, *values: object, order: str, most: int = _NO_LIMIT
    ) -> list[Placed]:
        rows = self._store.read(
            f"""SELECT number, {_follows(reader)}, post FROM posts
                WHERE {_READABLE} AND {where} ORDER BY {order} LIMIT ?""",
            *(self._campaign, reader and reader.id, *values, most),
        )
        return [Placed(n, follows, Post.model_validate_json(post)) for n, follows, post in rows]


def _follows(reader: Seat | None) -> str:
    return "follows_told" if reader else "follows"
