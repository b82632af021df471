"""A campaign's posts as they are stored, each with its place in the log. Undo leaves them alone."""

from typing import NamedTuple

from omnitable.table.seats import Seat
from omnitable.table.storage.store import Store
from omnitable.table.story.post import Post

_NO_LIMIT = -1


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
        found = self.find(reader, id)
        return found.post if found else None

    def find(self, reader: Seat | None, id: str) -> Placed | None:
        return next(iter(self._read(reader, "id = ?", id, order="id")), None)

    def latest(self, reader: Seat | None, most: int) -> list[Post]:
        """Oldest first."""
        return [each.post for each in self.up_to(reader, self.last_number(), most)[::-1]]

    def after(self, reader: Seat | None, number: int, most: int = _NO_LIMIT) -> list[Placed]:
        """Oldest first."""
        return self._read(reader, "number > ?", number, order="number", most=most)

    def up_to(self, reader: Seat | None, number: int, most: int) -> list[Placed]:
        """Newest first."""
        return self._read(reader, "number <= ?", number, order="number DESC", most=most)

    def changed_since(self, reader: Seat | None, change: int) -> list[Placed]:
        """Those added or replaced since `last_change` gave that."""
        return self._read(reader, "change > ?", change, order="change")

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
        self, reader: Seat | None, where: str, value: object, order: str, most: int = _NO_LIMIT
    ) -> list[Placed]:
        rows = self._store.read(
            f"""SELECT number, {_follows(reader)}, post FROM posts
                WHERE campaign = ?1 AND (?2 IS NULL OR ifnull(aside, ?2) = ?2) AND {where}
                ORDER BY {order} LIMIT ?""",
            *(self._campaign, reader and reader.id, value, most),
        )
        return [Placed(n, follows, Post.model_validate_json(post)) for n, follows, post in rows]


def _follows(reader: Seat | None) -> str:
    return "follows_told" if reader else "follows"
