"""Under fog, only explored ground leaves the server: its picture, walls and doors."""

from io import BytesIO
from itertools import product
from random import Random

import pytest
from PIL import Image
from support.seats import seat

from omnitable.files.encounters.finding import bundled_encounter
from omnitable.grid import Square
from omnitable.grid.geometry import GEOMETRIES
from omnitable.rulesets import GAMES

PIXELS = 40  # to a square
# Three rooms in a row, of 16 x 8 squares in all. The party starts in the first, by its door.
ROOMS = {
    "grid": ["." * 16] * 8,
    "walls": [[0, 0, 16, 0], [5, 0, 5, 8], [10.2, 0, 10.2, 8]],
    "doors": [[5, 1, 5, 2]],
}
# The same first room. Behind its wall are a partition, a door and a window, and no outer wall.
OTHER_ROOMS = ROOMS | {
    "walls": [[0, 0, 7, 0], [5, 0, 5, 8], [5, 4, 9, 4], [5, 6.3, 8, 7]],
    "doors": [[5, 1, 5, 2], [5, 4, 6, 4]],
    "windows": [[5.6, 2, 5.6, 4]],
}


def painted(beyond, format="WEBP"):
    """Speckled green in the first room."""
    image = Image.new("RGBA", (16 * PIXELS, 8 * PIXELS), beyond)
    size = 5 * PIXELS, 8 * PIXELS
    green = Image.frombytes("L", size, Random(1).randbytes(size[0] * size[1]))
    image.paste(Image.merge("RGB", (Image.new("L", size), green, Image.new("L", size))))
    image.save(saved := BytesIO(), format, lossless=True)
    return saved.getvalue()


class Table:
    def __init__(self, gm, rooms=ROOMS, file=None, game="action-points", **place):
        self.gm, self.picture = gm, gm.post("/api/pictures", content=file or painted("red")).json()
        ours = next(iter(bundled_encounter(game, "demo")["combatants"].values()))
        picture = {"id": self.picture["id"], "width": 16, "height": 8} | place
        encounter = {
            "rules": game,
            "fog": True,
            "map": rooms | {"picture": picture},
            "combatants": {"a": ours | {"at": "E2"}},
        }
        self.url = f"/api/campaigns/{gm.post('/api/campaigns', json=encounter).json()['id']}"
        self.player = seat(gm, self.url, "Sam", "a")

    def play(self, line):
        self.gm.post(f"{self.url}/commands", json={"text": line}).raise_for_status()

    @property
    def map(self):
        return self.player.get(self.url).json()["map"]

    def part(self, column, row, size="medium", **headers):
        url, headers = f"{self.url}/picture/{column}/{row}", self.player.headers | headers
        return self.gm.get(url, params={"size": size}, headers=headers)

    def everything(self):
        """All that a player gets by asking for every part, explored or not."""
        places = [(column, row) for column in range(-1, 9) for row in range(-1, 5)]
        answers = [self.part(*at, size) for at in places for size in ("small", "large")]
        return self.map, [(each.status_code, dict(each.headers), each.content) for each in answers]

    def assembled(self):
        whole = Image.new("RGBA", (16 * PIXELS, 8 * PIXELS))
        for part in self.map["picture_parts"]:
            image = Image.open(BytesIO(self.part(part["column"], part["row"]).content))
            assert image.size == (round(part["width"] * PIXELS), round(part["height"] * PIXELS))
            whole.paste(image, (round(part["left"] * PIXELS), round(part["top"] * PIXELS)))
        return whole


@pytest.mark.parametrize("game", GAMES)
def test_campaigns_that_differ_only_under_the_fog_send_the_same_bytes(gm, game):
    one = Table(gm, ROOMS, painted("red"), game)
    other = Table(gm, OTHER_ROOMS, painted((0, 0, 255, 99)), game)
    assert len(one.map["picture_parts"]) == 12  # of 2 x 2 squares
    assert one.everything() == other.everything()
    one.play("gm: door E2")
    other.play("gm: door E2")
    assert one.part(2, 0).content != other.part(2, 0).content


def test_a_picture_that_is_moved_and_stretched_gives_nothing_away(gm):
    place = {"left": -0.31, "top": 0.4, "width": 17.3, "height": 7.1}  # green to 5.1 squares across
    one, other = (Table(gm, file=painted(colour), **place) for colour in ("red", "blue"))
    assert one.everything() == other.everything()
    assert min(each["top"] for each in one.map["picture_parts"]) == 0.4


# A wall down column F, and a picture that runs past the map's ragged edges.
WALLED = {"grid": [".....#.........."] * 8}
WIDER = {"left": -0.5, "top": -0.5, "width": 17, "height": 10}


def by_square(shape, explored, beyond):
    """Green on the squares of the first columns, pixel by pixel."""
    under = GEOMETRIES[shape].under
    image = Image.new("RGB", (170, 100), beyond)
    for x, y in product(range(170), range(100)):
        if under((x + 0.5) / 10 - 0.5, (y + 0.5) / 10 - 0.5).x < explored:
            image.putpixel((x, y), (0, 255, 0))
    image.save(saved := BytesIO(), "WEBP", lossless=True)
    return saved.getvalue()


@pytest.mark.parametrize("shape", ["hex", "hex-columns"])
def test_a_picture_under_hexagons_shows_the_explored_ones_and_no_pixel_of_another(gm, shape):
    rooms = WALLED | {"shape": shape}
    one, other = (Table(gm, rooms, by_square(shape, 6, c), **WIDER) for c in ("red", "blue"))
    assert one.map["rows"] == [".....#??????????"] * 8
    assert one.everything() == other.everything()
    parts = {(each["column"], each["row"]): each for each in one.map["picture_parts"]}
    for square in map(Square.parse, ["A1", "A8", "F1", "F2", "F8"]):
        x, y = GEOMETRIES[shape].middle(square)
        at = int(x // 2), int(y // 2)
        image = Image.open(BytesIO(one.part(*at).content)).convert("RGBA")
        pixel = int((x - parts[at]["left"]) * 10), int((y - parts[at]["top"]) * 10)
        assert image.getpixel(pixel) == pytest.approx((0, 255, 0, 255), abs=40)


def test_compression_smears_nothing_of_the_next_room_into_this_one(gm):
    shown = Table(gm, file=painted("red", "PNG")).assembled()
    red, green, _, alpha = shown.split()
    assert alpha.getbbox() == (0, 0, 5 * PIXELS - 4, 8 * PIXELS)
    assert Image.composite(red, Image.new("L", shown.size), alpha).getextrema()[1] < 128
    assert green.getextrema()[1] > 200


def test_walls_and_doors_end_where_the_explored_ground_does(gm):
    # A long door in the outer wall runs on behind the first room's.
    table = Table(gm, ROOMS | {"doors": [[5, 1, 5, 2], [4, 8, 9, 8]]})
    plan = table.map["plan"]
    assert plan["walls"] == [[0, 0, 5, 0], [5, 0, 5, 1], [5, 2, 5, 8]]
    assert plan["doors"] == [[4, 8, 5, 8], [5, 1, 5, 2]]
    assert table.map["door_squares"] == ["E2", "E8", "F2"]
    table.play("gm: move a H4")
    plan = table.map["plan"]
    assert [10.2, 0, 10.2, 8] in plan["walls"]  # though it is in squares that are not explored
    assert [0, 0, 10, 0] in plan["walls"]
    assert plan["doors"] == [[4, 8, 9, 8], [5, 1, 5, 2]]


def test_a_step_changes_only_the_parts_that_it_explores_and_undo_takes_them_back(gm):
    table = Table(gm)
    before, etag = table.map["picture_parts"], table.part(0, 0).headers["ETag"]
    table.play("gm: move a H4")
    after = table.map["picture_parts"]
    assert {each["column"] for each in after if each in before} == {0, 1}
    assert table.part(0, 0, **{"If-None-Match": etag}).status_code == 304
    assert table.assembled().getpixel((7 * PIXELS, 100)) == pytest.approx((255, 0, 0, 255), abs=9)
    table.play("gm: undo")
    assert table.map["picture_parts"] == before
    assert table.part(3, 0).status_code == 204


@pytest.mark.parametrize("watcher", [False, True])
def test_no_seat_can_fetch_the_whole_picture_while_it_is_under_fog(gm, watcher):
    table = Table(gm)
    id = table.picture["id"]
    key = seat(gm, table.url, "Television", watcher=True) if watcher else table.player
    assert id not in key.get(table.url).text
    for size in ("small", "medium", "large"):
        assert key.get(f"/api/pictures/{id}", params={"size": size}).status_code == 404
    assert gm.get(f"/api/pictures/{id}").status_code == 200
    table.play("gm: fog off")
    assert key.get(table.url).json()["map"]["plan"]["picture"]["id"] == id
    assert key.get(f"/api/pictures/{id}").status_code == 200
    table.play("gm: fog on")
    assert key.get(f"/api/pictures/{id}").status_code == 404


def test_a_seat_of_another_campaign_gets_none_of_it(gm):
    ours, theirs = Table(gm), Table(gm, file=painted("blue"))
    ours.play("gm: fog off")
    assert ours.player.get(f"/api/pictures/{theirs.picture['id']}").status_code == 404
    assert ours.player.get(f"{theirs.url}/picture/0/0").status_code == 403
