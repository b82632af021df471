"""A trigger gives loot, shows a handout and sends the party on, in the step that sets it off."""

import pytest
from support.games import GAMES
from support.handouts import new_handout
from support.job import Job, job_in

from omnitable.files.encounters.missions import set_up
from omnitable.table.characters.store import CharacterStore
from omnitable.table.prep.homebrew import homebrew_of

MEMO = {"title": "A memo", "text": "The code is <b>{4471}</b>."}


def with_trigger(begin, game, *lines):
    """A game's demo with no fight on, in which whoever fires `prize` sets off these lines."""
    night = begin(game)
    scene = night.demo | {"start": "exploring", "handouts": {"memo": MEMO}}
    scene["triggers"] = [{"name": "Prize", "when": {"down": night.a}, "do": list(lines)}]
    return begin(game, scene)


def has(night):
    member, stash = night.gm.member(night.a), night.gm.get("/party")["stash"]
    campaign = night.client.app.state.host.campaign(night.url.rpartition("/")[2])
    sheet = campaign.fight.creatures[member["id"]].sheet
    return sheet.credits, [each for each in sheet.belongings if each == "A key"], stash["credits"]


def shown(caller):
    return [(each["text"], each["showing"]) for each in caller.get("/handouts")["handouts"]]


@pytest.mark.parametrize("game", ["polyhedron", "ute"])
def test_one_undo_takes_back_all_that_was_given_and_shown(begin, game):
    gifts = "gm: give $who credits=40", 'gm: give $who credits=2 thing="A key" count=2'
    night = with_trigger(begin, game, *gifts, "gm: give stash credits=7", "gm: show memo")
    purse, *_ = before = has(night)
    assert shown(night.sam) == []
    night.gm.play(f"gm: trigger prize fire {night.a}")
    after = purse + 42, ["A key", "A key"], 7
    assert (has(night), shown(night.sam)) == (after, [(MEMO["text"], "held-up")])
    night.restart()
    night.gm.play("gm: undo")
    assert (has(night), shown(night.sam)) == (before, [])
    assert all(each["deleted"] for each in night.gm.get("/api/characters")["characters"])
    night.gm.play("gm: redo")
    assert (has(night), shown(night.kim)) == (after, [(MEMO["text"], "held-up")])


def test_a_character_of_the_roster_has_its_gifts_there_until_they_are_undone(begin):
    night = with_trigger(begin, "legends", "gm: give $who credits=40", "gm: give $who thing=Key")
    night.gm.post("/levels", who=[night.a])
    id = night.sam.member(night.a)["advance"]["character"]

    def kept():
        choices = CharacterStore(night.store).find(id).character.choices
        return choices.get("credits", 0), [*choices.get("belongings", ())]

    credits, things = kept()
    night.gm.play(f"gm: trigger prize fire {night.a}")
    assert kept() == (credits + 40, [*things, "Key"])
    night.gm.play("gm: undo")
    assert kept() == (credits, things)


def lab(game, *lines, **changes):
    trigger = {"when": {"enters": "D1:D3"}, "do": list(lines)}
    opening = {"when": {"round": 1}, "do": ["gm: narrate The warden turns."]}
    scenes = {"lab": {"triggers": [trigger]}, "vault": {"triggers": [opening]}}
    return Job(game, scenes=scenes, **changes).play("gm: go lab")


@pytest.mark.parametrize("game", GAMES)
def test_a_trigger_sends_the_party_on(game):
    job = lab(game, "gm: go vault", "gm: narrate The floor gives way.", "gm: give a credits=5")
    job.play("a: move E1")
    assert job.places == [("a", "vault"), ("d", "vault")]
    told = [each.text for each in job.campaign.log(secrets=False) if each.kind == "narration"]
    assert told == ["The floor gives way.", "The warden turns."]
    assert job.fight.creatures["a"].sheet.credits == 5
    job.restart().play("gm: undo")
    assert (job.places, job.at("a")) == ([("a", "lab"), ("d", "lab")], "B1")


def test_it_cannot_during_a_fight_and_the_gm_is_told():
    job = lab("legends", "gm: start-combat", "gm: go vault").play("a: move E1")
    assert job.view.scene == "lab"
    assert "“gm: go vault”. Nobody can leave during a fight" in job.log[-1]


def test_a_mission_that_is_added_twice_leads_to_its_own_scenes():
    job = Job("ute")
    scenes = {"lab": {"triggers": [{"when": {"enters": "C1"}, "do": ["gm: go The Normandy"]}]}}
    job.campaign.add_scenes(set_up(job_in("ute", scenes=scenes)))
    assert job.play("gm: go lab-2", "a: move C1").view.scene == "ship-2"


def test_a_missions_own_weapon_goes_to_the_stash_and_makes_no_pack():
    job = lab("supplement", "gm: give $who weapon=gun").play("a: move E1")
    assert [*job.campaign.state.stash.weapons] == ["gun"]
    assert len(job.fight.creatures["a"].sheet.weapons) == 1
    assert not homebrew_of(job.store).all()


def test_a_gift_past_a_limit_is_refused_by_hand_and_skipped_in_a_trigger():
    job = lab("ute", "gm: give a credits=1", "gm: give d credits=1").play(
        "gm: give a credits=1000000"
    )
    job.refuses("gm: give a credits=1", "at most").play("a: move E1")
    assert [job.fight.creatures[id].sheet.credits for id in "ad"] == [1_000_000, 1]


def test_a_handout_is_shown_only_to_those_in_the_scene(begin):
    night = with_trigger(begin, "ute", "gm: show memo")
    night.gm.post("/scenes", rules="ute", name="Hall", start="exploring")
    night.gm.play(f"gm: go hall who={night.b}", f"gm: cut {night.demo['name']}", "gm: show memo")
    assert (len(shown(night.sam)), shown(night.kim)) == (1, [])


def test_the_gm_shows_an_uploaded_handout_by_its_title(begin):
    night = with_trigger(begin, "ute", "gm: show memo")
    new_handout(night.client, night.url, "Star map", "red", {"Authorization": "Bearer gm-key"})
    night.gm.play("gm: show star map")
    assert shown(night.gm) == shown(night.sam) == [("", "held-up")]
    night.gm.play("gm: undo")
    assert (shown(night.gm), shown(night.sam)) == ([("", "hidden")], [])
    night.gm.play("gm: show memo", "gm: show a memo")
    assert shown(night.sam) == [(MEMO["text"], "held-up")]
    assert "memo or star-map" in night.gm.refused("/commands", text="gm: show xyzzy")
    assert "star" not in night.sam.refused("/commands", 403, text="gm: show xyzzy")
