"""The book's lists, and that a slip in its data fails the load."""

import json

import pytest

from omnitable.engine.errors import Unusable
from omnitable.rulesets.polyhedron.book.loading import book, book_tables, read_book

COUNTS = {
    **{"species": 8, "classes": 6, "themes": 31, "skills": 23, "talents": 100, "exploits": 60},
    **{"armors": 7, "weapon-mods": 9, "armor-mods": 8},
}


@pytest.mark.parametrize(("kind", "count"), COUNTS.items())
def test_content_list_has_the_whole_book(kind, count, omnitable):
    items = json.loads(omnitable("content", "list", kind, "--rules", "polyhedron", "--json").out)
    assert len({item["id"] for item in items}) == len(items) == count
    assert {item["origin"] for item in items} == {"book"}


def test_the_talent_table_has_a_row_for_each_face():
    assert [each.roll for each in book().talents.values()] == list(range(1, 101))


def test_rank_points_by_level_20():
    totals = {id: sum(each.rank_points) for id, each in book().classes.items()}
    casters = {"adept": 51, "engineer": 51, "sentinel": 51}
    assert totals == casters | {"infiltrator": 40, "soldier": 40, "vanguard": 40}


def test_every_power_belongs_to_a_class_or_to_one_theme():
    of_classes = {id for each in book().classes.values() for id in each.powers}
    of_themes = {each.power for each in book().themes.values()}
    assert (len(of_classes), len(of_themes), of_classes & of_themes) == (29, 31, set())


@pytest.mark.parametrize(
    ("slip", "named"),
    [
        ({"modify": [{"what": "combat-saev", "by": 1}]}, 'Did you mean "combat-save"'),
        ({"modify": [{"what": "ac", "by": 1, "when": "armoured"}]}, 'Did you mean "armored"'),
        ({"trigger": [{"on": "sneeze", "does": "attack"}]}, '"sneeze" is not one of'),
        ({"exempt": "never-jam"}, 'Did you mean "never-jams"'),
        ({"grant": [{"what": "power", "of": "thorw"}]}, 'no power "thorw"'),
        ({"needs": {"species": "elcor"}}, 'no species "elcor"'),
        ({"benefit": "+1"}, '"benefit" is not a key'),
    ],
)
def test_an_unknown_word_fails_the_load_and_names_its_entry(slip, named):
    tables = book_tables()
    tables["exploits"]["toughness"] |= slip
    with pytest.raises(Unusable, match=r"(?i)toughness") as error:
        read_book(tables)
    assert named in str(error.value)
