"""Checks that the GM calls for."""

import pytest
from support.sockets import next_on

# For the first of each demo's party: the terms, what its player is told, dice, and their total.
CHECKS = {
    "action-points": ("perception dc=15", "Perception check", [13], 15),  # a score of 15 is +2
    "legends": ("search 9", "Search check", [4, 3, 2], 9),  # Perception 3D
    "ute": ("body difficulty=10", "Body check", [7], 10),  # Body 3
    "polyhedron": ("alertness dc=13", "Alertness check", [8], 13),  # Per +3, proficiency +2
    "supplement": (
        "perception dc=13",
        "Perception check",
        [10],
        13,
    ),  # Wis +1, proficiency +3, armor −1
}


def call(night, *who, terms=None, **more):
    """The path at which it is rolled."""
    terms = terms or CHECKS[night.game][0]
    calls = night.gm.post("/calls", who=who or [night.a], terms=terms, **more)["calls"]
    return f"/calls/{calls[-1]['id']}/rolls"


def rollers(caller):
    return [each for call in caller.get("/calls")["calls"] for each in call["rollers"]]


def checks(night):
    return [each for each in night.gm.get()["log"] if each["kind"] == "check"]


@pytest.mark.parametrize("short_by", [0, 1])
def test_typed_dice_meet_the_difficulty_or_fall_one_short(any_night, short_by):
    night = any_night
    _, label, (*faces, last), total = CHECKS[night.game]
    night.gm.play("gm: end-combat")
    rolls = call(night, about="A noise")
    [asked] = night.sam.get("/calls")["calls"]
    assert (asked["label"], asked["about"]) == (label, "A noise")
    assert night.kim.get("/calls") == {"calls": []}
    night.sam.post(rolls, who=night.a, faces=[*faces, last - short_by])
    [roller] = rollers(night.gm)
    assert (roller["total"], roller["passed"]) == (total - short_by, not short_by)
    assert str(total - short_by) in night.kim.said()[-1]


@pytest.mark.parametrize("by_hand", [False, True])
def test_a_tap_rolls_once_however_often_it_arrives(any_night, by_hand):
    night, before = any_night, len(checks(any_night))
    night.gm.ask("PATCH", "", by_hand=by_hand)
    rolls = call(night, night.a, night.b)
    for caller in (night.sam, night.sam, night.gm):
        assert caller.post(rolls, who=night.a) == {"wanted": None}
    [entry] = checks(night)[before:]
    assert entry["working"][0]["total"] == rollers(night.sam)[0]["total"]
    assert [each["rolled"] for each in rollers(night.gm)] == [True, False]
    assert night.gm.get()["question"] is None


def test_dice_are_asked_for_by_the_handful_while_others_roll(begin):
    night = begin("legends")
    rolls = call(night, night.a, night.b)

    def wanted(*faces):
        dice = night.sam.post(rolls, who=night.a, faces=faces)["wanted"]
        return dice and (dice["count"], dice["sides"])

    assert wanted() == (3, 6)
    night.kim.post(rolls, who=night.b)
    assert wanted(6, 2, 3) == (1, 6)  # the Wild Die has exploded
    assert wanted(6, 2, 3, 4) is None
    assert rollers(night.sam)[0]["total"] == 15


@pytest.mark.parametrize("faces", [[21], [0], [-3], [5, 5]])
def test_impossible_dice_leave_the_roll_to_be_made(night, faces):
    night.sam.refused(call(night), who=night.a, faces=faces)
    assert not rollers(night.sam)[0]["rolled"]


@pytest.mark.parametrize(
    ("game", "verb", "terms", "label"),
    [
        ("polyhedron", "save", "combat dc=12", "Combat save"),
        ("supplement", "save", "dex dc=12", "Dexterity save"),
        ("ute", "check", "will save", "Will save"),
    ],
)
def test_a_save_is_called_by_its_name(begin, game, verb, terms, label):
    night = begin(game)
    night.sam.post(call(night, terms=terms, verb=verb), who=night.a)
    [asked] = night.sam.get("/calls")["calls"]
    assert (asked["label"], asked["rollers"][0]["rolled"]) == (label, True)


def test_only_its_player_and_the_gm_roll_for_a_creature(night):
    rolls = call(night)
    night.kim.refused(rolls, 403, who=night.a)
    night.seat("TV", watcher=True).refused(rolls, 403, who=night.a)
    night.kim.refused(rolls, 404, who=night.b)
    night.sam.refused("/calls", 403, who=[night.a], terms="perception")
    night.gm.post(rolls, who=night.a, faces=[10])
    assert rollers(night.sam)[0]["total"] == 12


def test_a_call_reaches_an_open_phone_without_its_difficulty(night):
    with night.client.websocket_connect(f"{night.url}/live") as socket:
        socket.send_text(night.sam.key)
        assert next_on(socket, "calls") == {"calls": []}
        call(night, terms="fitness dc=37")
        [asked] = next_on(socket, "calls")["calls"]
    assert asked["label"] == "Fitness check"
    assert "37" not in str(asked | {"id": ""})


@pytest.mark.parametrize(
    ("wrong", "reason"),
    [
        ({"terms": "perceptoin"}, "perception"),
        ({"terms": "perception dice=20"}, "whoever rolls"),
        ({"who": ["nobody"]}, "no creature"),
        ({"verb": "save"}, "no save"),
    ],
)
def test_a_call_that_cannot_be_rolled_is_refused_at_once(night, wrong, reason):
    assert reason in night.gm.refused("/calls", **{"who": [night.a], "terms": "fitness"} | wrong)
    assert night.gm.get("/calls") == {"calls": []}


def test_a_call_waits_through_a_restart_until_the_gm_closes_it(night):
    rolls = call(night, id="first")
    night.restart()
    assert call(night, id="first") == rolls
    night.gm.ask("DELETE", rolls.removesuffix("/rolls"))
    assert "no longer" in night.sam.refused(rolls, 404, who=night.a)


def test_ten_calls_wait_at_most_and_answered_ones_make_way(night):
    for _ in range(10):
        rolls = call(night)
    assert "10 checks" in night.gm.refused("/calls", who=[night.a], terms="fitness")
    night.sam.post(rolls, who=night.a)
    call(night)
    assert [each["rolled"] for each in rollers(night.sam)] == [False] * 10


def test_a_secret_check_changes_nothing_that_a_player_is_sent(any_night):
    night, paths = any_night, ("", "/calls", "/chat", "/log", "/chat/transcript")
    before = [night.sam.get(path) for path in paths]
    night.gm.post("/calls", who=[night.a, night.b], terms=CHECKS[night.game][0], secret=True)
    assert [night.sam.get(path) for path in paths] == before
    rolls = [each["roll"] for each in night.gm.get("/chat")["messages"]]
    assert [each["who"] for each in rolls if each["kind"] == "check"] == [night.a, night.b]


def test_a_failed_save_can_be_reacted_to_unless_it_is_secret(begin):
    volus = {"team": "squad", "character": {"species": "volus", "class": "engineer"}}
    combatants = {"a": volus, "b": volus, "c": {"team": "mercs", "hp": 5}}
    night = begin("polyhedron", {"rules": "polyhedron", "combatants": combatants})
    night.gm.post("/calls", verb="save", who=["a"], terms="tech dc=40", secret=True)
    assert "fails" in night.gm.get("/chat")["messages"][-1]["roll"]["text"]
    rolls = call(night, "a", "b", verb="save", terms="tech dc=40")
    night.sam.post(rolls, who="a", faces=[2])
    assert "waiting" in night.kim.refused(rolls, who="b")
    night.sam.play("a: react")
    assert "succeeds" in night.sam.said()[-1]


def test_the_difficulty_stays_back_until_the_call_is_closed(any_night):
    night = any_night
    terms, label, faces, total = CHECKS[night.game]
    night.gm.play("gm: end-combat")
    rolls = call(night, night.a, night.b, terms=terms.replace(str(total), "137"), about="A noise")
    night.sam.post(rolls, who=night.a, faces=faces)
    assert night.kim.said()[-1].endswith("(A noise) and fails.")
    assert "(A noise) against 137" in night.gm.said()[-1]
    for caller in (night.sam, night.kim, night.seat("Late", watcher=True)):
        log = [{**entry, "number": 0} for entry in caller.get()["log"]]
        assert "137" not in f"{log} {caller.get('/log')} {rollers(caller)}"
    night.gm.ask("DELETE", rolls.removesuffix("/rolls"))
    assert night.kim.said()[-1] == f"The {label} (A noise) was against 137."


def test_closing_a_hidden_creatures_check_tells_the_players_nothing(night):
    night.gm.play("gm: hide engineer")
    before, rolls = night.sam.said(), call(night, "engineer", about="Does it notice?")
    night.gm.post(rolls, who="engineer")
    night.gm.ask("DELETE", rolls.removesuffix("/rolls"))
    assert night.sam.said() == before


def test_a_roll_follows_undo_and_redo(any_night):
    night = any_night
    _, _, (*faces, last), total = CHECKS[night.game]
    night.gm.play("gm: end-combat")
    rolls = call(night)
    night.sam.post(rolls, who=night.a, faces=[*faces, last])
    night.gm.play("gm: undo")
    assert [(each["rolled"], each["total"]) for each in rollers(night.sam)] == [(False, None)]
    night.gm.play("gm: redo")
    assert rollers(night.sam)[0]["total"] == total
    night.gm.play("gm: undo")
    night.sam.post(rolls, who=night.a, faces=[*faces, last + 1])
    assert rollers(night.sam)[0]["total"] == total + 1


def test_a_roll_that_waits_on_a_reaction_keeps_its_difficulty_back_and_can_be_undone(begin):
    volus = {"team": "squad", "character": {"species": "volus", "class": "engineer"}}
    combatants = {"a": volus, "b": volus, "c": {"team": "mercs", "hp": 5}}
    night = begin("polyhedron", {"rules": "polyhedron", "combatants": combatants})
    rolls = call(night, "a", "b", verb="save", terms="tech dc=137")
    night.sam.post(rolls, who="a", faces=[2])
    assert rollers(night.sam)[0]["rolled"]
    assert "137" not in str(night.sam.get()["question"]) + night.sam.get("/log")
    night.gm.play("gm: undo")
    night.sam.post(rolls, who="a", faces=[3])
    night.sam.play("a: pass")
    assert "fails" in night.kim.said()[-1]
    assert "137" not in night.kim.get("/log")


def test_a_check_stays_in_its_fight(any_night):
    night = any_night
    rolls = call(night)
    night.gm.play("gm: end-combat")
    night.next_fight()
    assert rollers(night.gm) == []
    night.sam.refused(rolls, 404, who=night.a)
    night.gm.play("gm: undo")
    assert [each["who"] for each in rollers(night.sam)] == [night.a]


def test_luck_passes_a_called_save_without_telling_its_difficulty(begin):
    volus = {"team": "squad", "character": {"species": "volus", "class": "engineer"}}
    combatants = {"a": volus, "b": volus, "c": {"team": "mercs", "hp": 5}}
    night = begin("polyhedron", {"rules": "polyhedron", "combatants": combatants})
    night.sam.post(call(night, "a", "b", verb="save", terms="tech dc=137"), who="a", faces=[2])
    night.sam.play("a: react")
    assert "succeeds" in night.kim.said()[-1]
    assert "137" not in f"{night.kim.get()['log']} {night.kim.get('/log')}"
