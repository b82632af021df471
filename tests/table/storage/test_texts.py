import sqlite3
from random import Random

import pytest
from support.saves import played, table_in

from omnitable.table.storage.database import upgrade
from omnitable.table.storage.store import Record, Step, Store
from omnitable.table.storage.texts import LONGEST_CHAIN, Texts

NOISE = Random(1).randbytes(100_000).hex()  # which cannot be packed into under 100,000 bytes


@pytest.fixture
def db():
    upgrade(db := sqlite3.connect(":memory:"))
    yield db
    db.close()


def test_a_small_change_to_a_long_text_takes_little_room(db):
    texts = Texts(db)
    texts.put(NOISE)
    id = texts.put(changed := NOISE[:500] + "Zoë" + NOISE[600:])
    assert db.execute("SELECT length(packed) FROM texts WHERE id = ?", (id,)).fetchone()[0] < 1000
    assert Texts(db).get(id) == changed


@pytest.mark.parametrize(("length", "longest"), [(99, 8), (2000, LONGEST_CHAIN)])
def test_no_text_takes_more_than_the_longest_chain_to_read(db, length, longest):
    texts = Texts(db)
    ids = {texts.put(text := f"{NOISE[:length]}{n}"): text for n in range(3 * longest)}
    assert {id: Texts(db).get(id) for id in ids} == ids
    assert db.execute("SELECT count(*) FROM texts WHERE base IS NULL").fetchone() == (3,)


@pytest.mark.parametrize("text", ["", "{}", "x" * 5_000_000], ids=["empty", "short", "long"])
def test_a_text_of_any_length_can_be_put_twice(db, text):
    texts = Texts(db)
    assert [texts.get(texts.put(text)) for _ in range(2)] == [text, text]


@pytest.mark.parametrize(
    "damage",
    ["DELETE FROM texts WHERE id = 1", "UPDATE texts SET base = 2", "UPDATE texts SET base = NULL"],
)
def test_a_damaged_text_is_never_read_as_another(db, damage):
    texts = Texts(db)
    ids = [texts.put(NOISE[:999] + ending) for ending in "ab"]
    db.execute(damage)
    with pytest.raises(ValueError, match=r"missing|damaged"):
        Texts(db).get(ids[1])


def test_no_step_rests_on_one_that_was_rolled_back(tmp_path):
    def save(number, ending):
        state = {"text": NOISE[:99] + ending * 20}
        store.save(Record("c", "", ""), Step(number, None, ["x"], state, ""))
        assert store.step("c", number).state == state

    def fail():
        with store.transaction():
            save(2, "lost")
            raise KeyError

    store = Store(path := str(tmp_path / "saves.sqlite"))
    save(1, "first")
    with pytest.raises(KeyError):
        fail()
    save(2, "second")
    save(3, "lost")
    store.close()
    store = Store(path)
    assert store.step("c", 3).state == {"text": NOISE[:99] + "lost" * 20}
    store.close()


def test_a_step_takes_little_room_even_after_a_refusal(saved):
    with table_in(saved.folder) as gm:
        played(gm, saved.url, "gm: damage b 1")
        assert gm.post(f"{saved.url}/commands", json={"text": "nobody: end"}).status_code == 409
        played(gm, saved.url, "gm: damage b 1")
        query = "SELECT length(packed) FROM steps JOIN texts ON id = state ORDER BY number"
        sizes = [size for (size,) in gm.app.state.host.store.read(query)]
    assert sizes[-1] < sizes[0] / 5
