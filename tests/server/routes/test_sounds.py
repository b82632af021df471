"""A scene's sound: who hears it, what counts as one, and where it is kept."""

from hashlib import sha256
from io import BytesIO
from zipfile import ZipFile

import pytest
from support.furnished import png
from support.saves import played, started, table_in
from support.seats import seat
from support.sounds import wav

from omnitable.cli.safekeeping import export_to_file, import_from_file, make_backup, restore_backup
from omnitable.table.storage.backups import backups_of

RAIN, DRUMS = wav(40), wav(50)
YARD = {
    "rules": "polyhedron",
    "name": "Yard",
    "start": "exploring",
    "combatants": {id: {"team": "squad", "hp": 10} for id in ("vega", "kai")},
}
VAULT = {"rules": "polyhedron", "name": "Vault", "start": "exploring"}
# Frames of MPEG-1 layer 3 at 128 kbit/s and 44.1 kHz, which are 417 bytes each.
MP3 = (b"\xff\xfb\x90\x00" + bytes(413)) * 40


@pytest.fixture
def url(gm):
    url = started(gm, encounter=YARD)
    gm.post(f"{url}/scenes", json=VAULT).raise_for_status()
    return url


def upload(gm, url, scene, sound, name="Rain"):
    return gm.put(f"{url}/scenes/{scene}/sound", content=sound, params={"name": name})


def address(url, sound):
    return f"{url}/sounds/{sha256(sound).hexdigest()}"


def heard(screen, url):
    id = screen.get(url).json()["fight"]["sound"]
    return id and screen.get(f"{url}/sounds/{id}").content


def test_a_sound_is_set_changed_and_removed_and_undo_takes_each_back(gm, url):
    sam = seat(gm, url, "Sam", "vega")
    assert heard(sam, url) is None
    scenes = upload(gm, url, "yard", RAIN).json()["scenes"]
    assert ([each["sound"] for each in scenes], heard(sam, url)) == (["Rain", None], RAIN)
    for _ in range(2):  # the second changes nothing, and is no step
        upload(gm, url, "yard", DRUMS, "Drums")
    gm.delete(f"{url}/scenes/yard/sound")
    assert heard(sam, url) is None
    for before in (DRUMS, RAIN, None):
        played(gm, url, "gm: undo")
        assert heard(sam, url) == before


def test_a_seat_learns_nothing_of_another_scenes_sound_and_no_sounds_name(gm, url):
    sam, kim = seat(gm, url, "Sam", "vega"), seat(gm, url, "Kim", "kai")
    before = sam.get(url).content
    upload(gm, url, "vault", DRUMS, "The traitor’s theme")
    gm.patch(url, json={"sound_paused": True})
    assert sam.get(url).content == before
    secret, unknown = (sam.get(address(url, each)) for each in (DRUMS, RAIN))
    assert (secret.status_code, secret.content) == (404, unknown.content)

    played(gm, url, "gm: go vault who=kai")
    assert (heard(kim, url), kim.get(url).json()["sound_paused"]) == (DRUMS, True)
    assert "traitor" not in kim.get(url).text
    assert sam.get(address(url, DRUMS)).status_code == 404


@pytest.mark.parametrize(("sound", "kind"), [(RAIN, "audio/wav"), (MP3, "audio/mpeg")], ids=len)
def test_a_sound_is_served_as_what_it_is_whatever_its_name(gm, url, sound, kind):
    upload(gm, url, "yard", sound, "page.html")
    headers = gm.get(address(url, sound)).headers
    assert (headers["Content-Type"], headers["X-Content-Type-Options"]) == (kind, "nosniff")


@pytest.mark.parametrize(
    "file",
    [b"", b"<html>", png("red"), wav(frames=0), RAIN[:20], b"ID3<html>", "Hi".encode("utf-16")],
    ids=["empty", "a page", "a picture", "no length", "cut short", "only a tag", "text"],
)
def test_what_is_no_sound_is_refused_and_the_scene_keeps_its_own(gm, url, file):
    upload(gm, url, "yard", RAIN)
    answer = upload(gm, url, "yard", file, "song.mp3")
    assert answer.is_client_error
    assert "not an MP3, M4A, Ogg, FLAC or WAV" in answer.json()["reason"]
    assert heard(gm, url) == RAIN


def test_a_sound_may_have_20_mb(gm, url):
    largest = RAIN.ljust(20_000_000, b"\0")
    answer = upload(gm, url, "yard", largest + b"\0")
    assert (answer.status_code, "20 MB" in answer.json()["reason"]) == (413, True)
    assert upload(gm, url, "yard", largest).status_code == 200


def test_an_export_holds_only_its_own_sounds_and_a_false_one_is_refused(gm, url):
    upload(gm, url, "yard", RAIN)
    upload(gm, started(gm, encounter=YARD), "yard", DRUMS)
    with ZipFile(BytesIO(gm.get(f"{url}/archive").content)) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    [name] = (name for name in members if name.startswith("sounds/"))
    assert members[name] == RAIN

    with ZipFile(forged := BytesIO(), "w") as archive:
        for each, content in (members | {name: DRUMS}).items():
            archive.writestr(each, content)
    assert "damaged" in gm.post("/api/archives", content=forged.getvalue()).json()["reason"]


def test_dated_backups_hold_no_sound_and_every_way_of_moving_a_campaign_brings_it(tmp_path):
    home = tmp_path / "home"
    with table_in(home) as gm:
        upload(gm, url := started(gm, encounter=YARD), "yard", RAIN)
    dated = backups_of(home / "campaigns.sqlite")[0].path
    assert RAIN[100:400] not in dated.read_bytes()

    make_backup(home, whole := tmp_path / "whole.sqlite")
    export_to_file(home, None, exported := tmp_path / "yard.omnitable")
    restore_backup(tmp_path / "dated", dated)
    restore_backup(tmp_path / "whole", whole)
    import_from_file(tmp_path / "imported", exported)
    for folder in ("dated", "whole", "imported"):
        assert RAIN[100:400] not in (tmp_path / folder / "campaigns.sqlite").read_bytes()
        with table_in(tmp_path / folder) as gm:
            assert heard(gm, url) == RAIN
