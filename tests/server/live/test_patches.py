"""A screen that applies its patches has just what it would have been sent whole."""

import json
from contextlib import suppress
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.seats import seat
from support.sockets import next_message, next_on

from omnitable.conformance.random_fights import random_line, random_override
from omnitable.engine.errors import Refused
from omnitable.engine.text.log_entries import Entry
from omnitable.files.encounters.finding import bundled_encounters
from omnitable.rulesets import GAMES, ruleset
from omnitable.server.live.patches import patch_between, patched
from omnitable.server.live.subscriptions import FEEDS, SentInPart, Subscription, Viewer, Wishes
from omnitable.table.play.seating import Seating

WORDS = st.sampled_from("abcd")
JSON = st.recursive(
    st.none() | st.integers(0, 3) | WORDS,
    lambda each: st.lists(each, max_size=6) | st.dictionaries(WORDS, each),
    max_leaves=12,
)


@settings(max_examples=40)
@given(st.lists(JSON), st.lists(JSON))
def test_any_data_is_patched_into_any_other(old, new):
    assert patched(old, json.loads(json.dumps(patch_between(old, new)))) == new


def test_a_newcomer_takes_its_place_among_the_keys():
    patch = patch_between({"a": 1, "c": 3, "d": 4}, {"a": 1, "b": 2, "c": 3})
    assert patch == {"fields": {"b": {"to": 2}}, "keys": ["a", "b", "c"]}


def test_a_full_log_sends_only_its_new_entry_and_the_mark_on_an_undone_one():
    log = [Entry(text="A shot.", number=n) for n in range(1, 202)]
    later = [*log[1:199], log[199].model_copy(update={"undone": True}), log[200]]
    undone = {"was": 199, "fields": {"undone": {"to": True}}}
    assert patch_between(log[:200], later) == {"items": [[1, 199], undone, {"to": log[200]}]}


@pytest.mark.parametrize("game", GAMES)
def test_patches_keep_up_with_random_play_and_undo(gm, game):
    demo = bundled_encounters(ruleset(game))["demo"] | {"fog": True}
    id, rng, state = gm.post("/api/campaigns", json=demo).json()["id"], Random(1), gm.app.state
    campaign = state.host.campaign(id)
    seating = Seating(state.host.store, campaign)
    seating.seat_party()
    seats = [None, seating.all()[0]]
    screens = [(each, Subscription(None, Wishes(patches=True)), {}) for each in seats]
    patches = 0
    for _ in range(24):
        line = "gm: undo" if campaign.fight.outcome else random_line(campaign, rng)
        others = ["gm: undo", "gm: redo", random_override(campaign.fight, rng)]
        with suppress(Refused):
            campaign.play(rng.choice([line] * 4 + others))
        for player, screen, has in screens:
            viewer = Viewer(state.host, state.screens, campaign, player and campaign.seated(player))
            screen.stale = set(FEEDS)
            for sent in map(json.loads, screen.news(viewer)):
                topic, patches = sent["topic"], patches + ("patch" in sent)
                has[topic] = patched(has[topic], sent["patch"]) if "patch" in sent else sent["data"]
            for topic, data in has.items():
                if not isinstance(whole := FEEDS[topic](viewer), SentInPart):
                    assert json.dumps(data) == json.dumps(json.loads(whole.model_dump_json()))
    assert patches > 24


def test_a_phone_that_asks_is_sent_a_patch_and_answered_with_its_version(gm, url):
    sam = seat(gm, url, "Sam", "a")
    with gm.websocket_connect(f"{url}/live?patches=true") as phone, sam.connected() as program:
        phone.send_text(sam.key)
        before = next_on(phone)
        assert next_on(program) == before
        answer = sam.post(f"{url}/commands?answer=version", json={"text": "a: end"})
        sent, whole = next_message(phone), sam.get(url).json()
        assert answer.json() == {"version": whole["version"]}
        assert (sent["after"], "data" in sent) == (1, False)
        assert patched(before, sent["patch"]) == next_on(program) == whole
