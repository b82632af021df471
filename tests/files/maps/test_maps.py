import json
from base64 import b64encode
from io import BytesIO
from random import Random

import pytest
from click.testing import CliRunner
from PIL import Image
from support.firefight import FIREFIGHT
from support.uvtt import picture, points, two_rooms

from omnitable.cli.commands import app
from omnitable.engine.errors import Unusable
from omnitable.files.encounters.finding import open_encounter
from omnitable.files.encounters.missions import set_up
from omnitable.files.maps.map_table import MapTable, board_of, table_of
from omnitable.files.maps.uvtt import read_uvtt
from omnitable.files.pictures.resizing import drawn
from omnitable.grid import Barriers, Square

TWO_ROOMS = Barriers(
    walls=((400, 0, 400, 100), (400, 200, 400, 400)), doors=((400, 100, 400, 200),)
)


def sized(x, y):
    return two_rooms(resolution={"map_size": {"x": x, "y": y}})


@pytest.mark.parametrize(
    "data",
    [
        two_rooms(),
        b"\xef\xbb\xbf" + json.dumps(json.loads(two_rooms()), indent="\t").encode() + b"\r\n",
        two_rooms(format=0.2, objects_line_of_sight=None),
        two_rooms(format="1.0", lights=[{"range": 3}], software="Mapmaker"),
        two_rooms().replace(b'"x": 8', b'"x": 8.0').replace(b'"y": 4', b'"y": "4"'),
        two_rooms().replace(b'"objects_line_of_sight": []', b'"objects_line_of_sight": null'),
        two_rooms(line_of_sight=[], objects_line_of_sight=[points(6, 1, 6, 2), points(6, 3, 6, 5)]),
        two_rooms(
            line_of_sight=[points(6, -9, 6, 2, 6, 2), points(6, 3, 6, 40), points(0, 0, 1, 9)]
        ),
        two_rooms(image=f"data:image/png;base64,{b64encode(picture()).decode()}"),
    ],
    ids=range(9),
)
def test_exporters_differ_and_the_map_does_not(data):
    board, image, extent, _ = read_uvtt(data)
    assert (board.rows, board.barriers, extent) == (("." * 8,) * 4, TWO_ROOMS, (8, 4))
    assert image == picture()


def test_a_wall_that_leaves_the_picture_and_comes_back_is_cut_in_two():
    file = two_rooms(line_of_sight=[points(3, 2, 5, 0, 7, 2, 7.25, 3)])
    assert read_uvtt(file).board.barriers.walls == (
        (100, 100, 200, 0),
        (400, 0, 500, 100, 525, 200),
    )


def test_an_open_portal_is_a_window():
    file = two_rooms(portals=[{"bounds": points(6, 2, 6, 3), "closed": False}])
    assert read_uvtt(file).board.barriers[1:3] == (TWO_ROOMS.doors, ())


def test_part_of_a_square_counts_as_one():
    board, _, extent, _ = read_uvtt(sized(8.5, 4.001))
    assert (board.width, board.height, extent) == (9, 4, (8.5, 4.001))


def test_a_path_in_place_of_the_picture_is_not_opened(tmp_path):
    (tmp_path / "map.png").write_bytes(picture())
    for image in ("", None, str(tmp_path / "map.png"), "C:\\Karten\\Höhle.png"):
        assert read_uvtt(two_rooms(image=image)).picture is None


def zigzag(count, far):
    return points(*(n for i in range(count + 1) for n in (i % 2 * far, i % 400 / 100)))


@pytest.mark.parametrize(
    ("file", "message"),
    [
        (picture, "plain picture"),
        (lambda: b"", "not a Universal VTT file"),
        (lambda: two_rooms()[:-40], "cut short"),
        (lambda: b"[" * 100_000, "not a Universal VTT file"),
        (lambda: two_rooms(resolution=None), "resolution: This key is needed"),
        (lambda: two_rooms(line_of_sight=[[{"x": 1}]]), "line_of_sight.0.0.y: This key is needed"),
        (lambda: two_rooms(line_of_sight=[points(0, 0, 1e300, 0)]), "line_of_sight.0.1.x"),
        (lambda: sized(501, 4), "501 x 4 squares.*at most 500 x 500"),
        (lambda: sized(0, 4), "at least 1 x 1"),
        (lambda: two_rooms(line_of_sight=[[]] * 700_000), "200,000 points"),
        (
            lambda: two_rooms(**json.loads(sized(500, 9)) | {"line_of_sight": [zigzag(20_001, 1)]}),
            "20,002 segments. The limit is 20,000",
        ),
        (
            lambda: two_rooms(**json.loads(sized(500, 9)) | {"line_of_sight": [zigzag(101, 500)]}),
            "The limit is 50,000",
        ),
    ],
    ids=range(12),
)
def test_a_bad_file_is_refused_with_the_cause(file, message):
    with pytest.raises(Unusable, match=message):
        read_uvtt(file())


def test_a_damaged_file_is_read_or_refused_and_nothing_else():
    rng, clean, refused = Random(1), two_rooms(image=""), 0
    for _ in range(400):
        place = rng.randrange(len(clean))
        noise = rng.choice([b"", b"-", b"9", b".5", b"e9", b"[", b"null", b"\xff"])
        try:
            board = read_uvtt(clean[:place] + noise + clean[place + rng.randrange(3) :]).board
        except Unusable:
            refused += 1
        else:
            assert board_of(MapTable(**table_of(board).model_dump())) is board
    assert 100 < refused < 390


def test_map_show(tmp_path):
    (tmp_path / "rooms.uvtt").write_bytes(two_rooms())
    line = ["map", "show", str(tmp_path / "rooms.uvtt")]
    assert json.loads(CliRunner().invoke(app, [*line, "--json"]).stdout) == {
        "width": 8,
        "height": 4,
        "walls": [[4, 0, 4, 1], [4, 2, 4, 4]],
        "windows": [],
        "doors": [[4, 1, 4, 2]],
        "picture": {"width": 160, "height": 80},
    }
    assert CliRunner().invoke(app, line).stdout.splitlines() == [
        "8 x 4 squares, from A1 to H4",
        "A picture of 160 x 80 pixels",
        "2 wall segments, 0 windows and 1 door",
        "    A B C D E F G H",
        "  1 . . . .|. . . .",
        "  2 . . . +|+ . . .",
        "  3 . . . .|. . . .",
        "  4 . . . .|. . . .",
    ]


def with_map(folder, **table):
    (folder / "maps").mkdir(exist_ok=True)
    (folder / "maps" / "rooms.dd2vtt").write_bytes(two_rooms())
    combatants = {"a": {"template": "varren", "team": "squad", "at": "A1"}}
    document = {"rules": "action-points", "map": table, "combatants": combatants}
    (folder / "fight.json").write_text(json.dumps(document))
    return open_encounter(str(folder / "fight.json")).fight.board


@pytest.mark.parametrize("table", [{"file": "maps/rooms.dd2vtt"}, {"File": " maps\\rooms.dd2vtt"}])
def test_an_encounter_names_a_map_file_beside_it(table, tmp_path):
    board = with_map(tmp_path, **table)
    assert (board.width, board.barriers) == (8, TWO_ROOMS)


def test_a_grid_lays_cover_over_a_map_file_of_the_same_size(tmp_path):
    board = with_map(tmp_path, file="maps/rooms.dd2vtt", grid=[".2......"] * 4)
    assert (board[Square(1, 0)].cover, board.barriers) == (2, TWO_ROOMS)
    with pytest.raises(Unusable, match=r"map\.grid: It is 3 x 1 squares, but the file is 8 x 4"):
        with_map(tmp_path, file="maps/rooms.dd2vtt", grid="...")


@pytest.mark.parametrize(
    ("shape", "rows"),
    [
        # Four rows reach down to 3.75 of the 4 squares. The fifth has its centres at 4.04.
        ("hex", ("........",) * 4 + ("########",)),
        # Nine columns reach across to 8.08, and the last has its centres at 7.51.
        ("hex-columns", (".........",) * 4),
    ],
)
def test_hexagons_cover_a_map_file_and_no_way_leads_round_its_walls(shape, rows, tmp_path):
    board = with_map(tmp_path, file="maps/rooms.dd2vtt", Shape=shape)
    assert (board.shape, board.rows, board.barriers) == (shape, rows, TWO_ROOMS)


def test_a_map_file_takes_no_unknown_shape_and_no_more_hexagons_than_a_map_has(tmp_path):
    with pytest.raises(Unusable, match=r"map\.shape"):
        with_map(tmp_path, file="maps/rooms.dd2vtt", shape="round")
    with pytest.raises(Unusable, match="It takes 2 x 578 cells"):
        read_uvtt(sized(2, 500), shape="hex")


def test_furniture_covers_the_hexagons_under_it():
    table = points(2.8, 2, 4.2, 2, 4.2, 3, 2.8, 3, 2.8, 2)  # round 1, 1.44 and 2, 1.44
    stool = points(8.4, 3.2, 8.6, 3.2, 8.6, 3.3, 8.4, 3.2)  # beside 6.5, 2.31
    board = read_uvtt(two_rooms(objects_line_of_sight=[table, stool]), True, "hex").board
    assert board.rows[:4] == ("........", "22......", "......2.", "........")


def test_a_missing_map_file_is_named(tmp_path):
    with pytest.raises(Unusable, match=r"map\.file: .*nowhere\.dd2vtt: No such file"):
        with_map(tmp_path, file="nowhere.dd2vtt")


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"file": "rooms.dd2vtt"}, "only on the command line"),
        ({"walls": [[1, 2, 3]]}, "map.walls.0: Give x and y"),
        ({"doors": [[1, 1, 1, 1]]}, "map.doors.0: It has no length"),
        ({"doors": [[0, 0, 1, n / 100] for n in range(1001)]}, "1,001 doors. The limit is 1,000"),
        ({"walls": [[0.5, 0, 0.5, 3]]}, "no room for A to stand at A2"),
    ],
)
def test_a_bad_map_table(keys, message):
    with pytest.raises(Unusable, match=message):
        set_up(FIREFIGHT | {"map": FIREFIGHT["map"] | keys})


def test_a_phone_gets_no_more_than_it_can_decode():
    webp, width, height = drawn(picture(9000, 300, "JPEG"), "medium")
    image = Image.open(BytesIO(webp))
    assert (image.format, image.size, (width, height)) == ("WEBP", (4096, 136), (4096, 136))
    assert image.getpixel((100, 50))[0] > 240 > 15 > image.getpixel((4000, 50))[0]


def test_a_photograph_is_turned_upright_and_loses_its_notes():
    notes = Image.Exif()
    notes[0x0112], notes[0x010F] = 6, "A camera"  # its orientation, and its make
    webp, width, height = drawn(picture(40, 20, "JPEG", exif=notes))
    assert (width, height) == (20, 40)
    assert b"A camera" not in webp


def test_a_bad_picture_is_refused_with_the_cause():
    Image.new("1", (11_000, 11_000)).save(huge := BytesIO(), "PNG", compress_level=1)
    for data, message in (
        (huge.getvalue(), "120,000,000 pixels at most"),
        (picture()[:100], "damaged or cut short"),
        (b"<svg/>", "PNG, JPEG or WebP"),
    ):
        with pytest.raises(Unusable, match=message):
            drawn(data)


def test_furniture_is_walls_unless_it_is_asked_for_as_cover():
    table = points(3, 4, 5, 4, 5, 5, 3, 5, 3, 4)  # over B4 and C4
    stool = points(8.1, 1.1, 8.4, 1.1, 8.4, 1.4, 8.1, 1.1)  # in a corner of G1
    screen = points(8, 3, 10, 3)
    file = two_rooms(objects_line_of_sight=[table, stool, screen])
    solid, furnished = read_uvtt(file), read_uvtt(file, furniture_as_cover=True)
    assert (solid.furniture, len(solid.board.barriers.walls)) == (2, 5)
    assert set("".join(solid.board.rows)) == {"."}
    assert furnished.board.rows == ("......2.", "........", "........", ".22.....")
    assert furnished.board.barriers.walls == (*TWO_ROOMS.walls, (600, 200, 800, 200))
