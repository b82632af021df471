from base64 import b64encode
from io import BytesIO

import pytest
from PIL import Image
from support.firefight import FIREFIGHT
from support.uvtt import picture, points, two_rooms

from omnitable.engine.errors import Unusable
from omnitable.files.pictures.resizing import drawn
from omnitable.table.storage.pictures import Pictures
from omnitable.table.storage.store import Store


def test_an_imported_map_is_played_on_with_its_picture(gm):
    map = gm.post("/api/maps", content=two_rooms()).json()
    placed = {"a": {"template": "varren", "team": "squad", "at": "A1"}}
    encounter = {"rules": "action-points", "map": map, "combatants": placed}
    id = gm.post("/api/campaigns", json=encounter).json()["id"]
    shown = gm.get(f"/api/campaigns/{id}").json()["map"]
    assert (shown["plan"]["doors"], shown["door_squares"]) == ([[4, 1, 4, 2]], ["D2", "E2"])
    kept = shown["plan"]["picture"]
    assert (kept["width"], kept["height"]) == (8, 4)
    assert Image.open(BytesIO(gm.get(f"/api/pictures/{kept['id']}").content)).size == (160, 80)


def test_a_picture_comes_in_the_size_that_is_asked_for(gm):
    id = gm.post("/api/pictures", content=picture(2000, 100)).json()["id"]
    for size, width in (("small", 1024), ("medium", 2000)):
        answer = gm.get(f"/api/pictures/{id}", params={"size": size})
        assert Image.open(BytesIO(answer.content)).width == width
    assert gm.get("/api/pictures/nothing").status_code == 404


def test_a_map_may_be_larger_than_other_requests(gm):
    assert gm.post("/api/maps", content=two_rooms() + b" " * 5_000_000).status_code == 200


def test_a_bad_upload_is_refused_with_the_cause(gm):
    cut_short = two_rooms(image=b64encode(picture()[:100]).decode())
    for data, cause in ((picture(), "plain picture"), (cut_short, "damaged")):
        answer = gm.post("/api/maps", content=data)
        assert answer.is_client_error
        assert cause in answer.json()["reason"]


def test_the_server_opens_no_map_file(gm, tmp_path):
    (tmp_path / "rooms.dd2vtt").write_bytes(two_rooms())
    encounter = FIREFIGHT | {"map": {"file": str(tmp_path / "rooms.dd2vtt")}}
    answer = gm.post("/api/campaigns", json=encounter)
    assert answer.is_client_error
    assert "only on the command line" in answer.json()["reason"]


def with_picture(**keys):
    return {"map": {"grid": "..", "picture": {"width": 2, "height": 1, **keys}}}


def test_a_picture_travels_to_another_table_inside_the_encounter():
    ours, theirs, webp = Pictures(Store()), Pictures(Store()), drawn(picture()).webp
    encounter = with_picture(id=ours.keep(webp))
    assert theirs.unpacked(ours.packed(encounter)) == encounter
    assert theirs.get(encounter["map"]["picture"]["id"]) == webp


def test_a_picture_is_made_smaller_to_fit_in_a_file(monkeypatch):
    Image.effect_noise((700, 700), 64).save(noise := BytesIO(), "WEBP")
    monkeypatch.setattr("omnitable.table.storage.pictures.LARGEST_FILE", 400_000)
    ours, theirs = Pictures(Store()), Pictures(Store())
    encounter = with_picture(id=ours.keep(noise.getvalue()))
    packed = ours.packed(encounter)
    copy = theirs.get(theirs.unpacked(packed)["map"]["picture"]["id"])
    assert Image.open(BytesIO(copy)).size == (512, 512)
    assert ours.unpacked(packed) == encounter  # the table that made the file still has it whole


@pytest.mark.parametrize("data", ["é", "abc", "abcd"])
def test_a_spoilt_picture_in_a_file_is_named(data):
    with pytest.raises(Unusable, match=r"map\.picture\.data: "):
        Pictures(Store()).unpacked(with_picture(id="0" * 64, data=data))


def test_furniture_is_counted_and_can_be_asked_for_as_cover(gm):
    file = two_rooms(objects_line_of_sight=[points(2, 1, 3, 1, 3, 2, 2, 2, 2, 1)])
    plain = gm.post("/api/maps", content=file)
    covered = gm.post("/api/maps?furniture=cover", content=file)
    assert plain.headers["Furniture"] == "1"
    assert [each.json()["grid"][:2] for each in (plain, covered)] == ["..", "2."]


def test_a_map_is_imported_on_hexagons_and_reviewed(gm):
    """The centres of D2 and D4 are on the line of the wall, and the door is at D2."""
    map = gm.post("/api/maps?shape=hex", content=two_rooms()).json()
    assert (map["shape"], map["picture"]["height"], len(map["grid"].split())) == ("hex", 4, 5)
    review = gm.post("/api/library/map-review", json={"map": map}).json()
    assert review == {"cut": ["D2", "D4"], "doors": ["D2"]}
    refused = gm.post("/api/library/map-review", json={"map": {"grid": "..\n."}})
    assert refused.status_code == 422
