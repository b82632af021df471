"""Past each limit in docs/files.md the refusal is clear, and takes little memory and time."""

import json
import signal
import struct
import sys
import zlib
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import psutil
import pytest
from support.firefight import FIREFIGHT
from support.saves import started, table_in
from support.stage import merged

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="The caps are Linux’s.")

MANUAL = (Path(__file__).parent.parent / "docs/files.md").read_text("utf-8").split("## Limits")[1]
MEGABYTES, CPU_SECONDS = 200, 5


@contextmanager
def capped():
    import resource

    usual = resource.getrlimit(resource.RLIMIT_DATA)
    room = psutil.Process().memory_info().data + MEGABYTES * 2**20
    handler = signal.signal(signal.SIGPROF, lambda *_: pytest.fail("It took too long."))
    signal.setitimer(signal.ITIMER_PROF, CPU_SECONDS)
    resource.setrlimit(resource.RLIMIT_DATA, (room, usual[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_DATA, usual)
        signal.setitimer(signal.ITIMER_PROF, 0)
        signal.signal(signal.SIGPROF, handler)


def encounter(**changes):
    return json.dumps(merged(FIREFIGHT, changes))


def horde(count):
    return encounter(map=None, combatants={f"n{n}": {"team": "t"} for n in range(count)})


def claiming_to_be(width, height):
    """A PNG's first chunks, which are all that is read to learn its size."""

    def chunk(body):
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

    header = b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0)
    return b"\x89PNG\r\n\x1a\n" + chunk(header) + chunk(b"IDAT" + zlib.compress(bytes(99)))


def unpacking_to(size):
    with ZipFile(file := BytesIO(), "w", ZIP_DEFLATED) as archive:
        archive.writestr("steps.jsonl", "")
        archive.getinfo("steps.jsonl").file_size = size
    return file.getvalue()


def uvtt(side):
    return json.dumps({"resolution": {"map_size": {"x": side, "y": side}, "pixels_per_grid": 1}})


FILES = {
    "size": ("play", "a.toml", lambda: "#" * 2_000_001, "2,000,000"),
    "nested JSON": ("play", "a.json", lambda: "[" * 1_000_000, "40"),
    "nested TOML": ("play", "a.toml", lambda: "a = " + "[" * 1_000_000, "40"),
    "dotted keys": ("play", "a.toml", lambda: "a." * 900_000 + "a = 1", "40"),
    "a dotted table": ("play", "a.toml", lambda: "[" + "'a' . " * 300_000 + "a]", "40"),
    "a wide map": ("play", "a.json", lambda: encounter(map={"grid": "." * 1_000_000}), "500"),
    "a long map": ("play", "a.json", lambda: encounter(map={"grid": ".\n" * 600_000}), "500"),
    "an imported map": ("map show", "a.dd2vtt", lambda: uvtt(10**5), "500"),
    "creatures": ("play", "a.json", lambda: horde(50_000), "200"),
    "weapons": (
        "play",
        "a.json",
        lambda: encounter(combatants={"a": {"weapons": ["rifle"] * 100_000}}),
        "50",
    ),
    "a bar": (
        "play",
        "a.json",
        lambda: encounter(combatants={"a": {"vitals": 10**9}}),
        "1,000,000",
    ),
    "a weapon’s dice": (
        "play",
        "a.json",
        lambda: encounter(weapons={"rifle": {"damage": "999999999d6"}}),
        "1,000",
    ),
    "a pack": (
        "content check",
        "a.json",
        lambda: json.dumps({"rules": "ute", "name": "x", "weapons": {n: {} for n in range(10**5)}}),
        "2,000",
    ),
    "a script": ("play ute/demo --script", "a.txt", lambda: "gm: undo\n" * 300_000, "2,000,000"),
}


@pytest.mark.parametrize(("command", "name", "text", "limit"), FILES.values(), ids=FILES)
def test_a_file_past_a_limit_is_status_2(omnitable, tmp_path, command, name, text, limit):
    (file := tmp_path / name).write_text(text())
    with capped():
        run = omnitable(*command.split(), file)
    assert (run.status, run.out) == (2, "")
    assert limit in run.err.replace(str(file), "") and limit in MANUAL
    assert len(run.err) < 500


@pytest.mark.parametrize("command", ["roll", "odds"])
@pytest.mark.parametrize(
    ("dice", "limit"),
    [("999999999d6", "1,000"), ("d6+" * 1000 + "d6", "1,000"), ("(" * 9000 + "1", "100")],
    ids=["many", "many terms", "brackets"],
)
def test_dice_past_a_limit_are_status_2(omnitable, command, dice, limit):
    with capped():
        run = omnitable(command, dice)
    assert run.status == 2
    assert limit in run.err and limit in MANUAL


@pytest.fixture(scope="module")
def campaign(tmp_path_factory):
    with table_in(tmp_path_factory.mktemp("data")) as gm:
        yield gm, started(gm)


REQUESTS = {
    "a body": ("/api/campaigns", lambda: " " * 4_000_001, "4 MB"),
    "a body of no stated length": ("/api/campaigns", lambda: iter([b" " * 10**6] * 5), "4 MB"),
    "nesting": ("/api/campaigns", lambda: '{"a":' * 41 + "1" + "}" * 41, "40"),
    "deep nesting": ("/api/campaigns", lambda: "[" * 3_000_000, "40"),
    "creatures": ("/api/campaigns", lambda: horde(100_000), "200"),
    "a line": ("{}/commands", lambda: json.dumps({"text": "a" * 10**6}), "2,000"),
    "dice": ("{}/commands", lambda: json.dumps({"text": "roll 99999999d6"}), "1,000"),
    "a message": ("{}/chat", lambda: json.dumps({"text": "a" * 10**6}), "10,000"),
    "a note": ("{}/notes/a", lambda: json.dumps({"text": "a" * 10**6}), "20,000"),
    "pixels": ("/api/pictures", lambda: claiming_to_be(60_000, 60_000), "120,000,000"),
    "a campaign’s file": ("/api/archives", lambda: unpacking_to(2 * 10**9), "1,000,000,000"),
}


@pytest.mark.parametrize(("path", "body", "limit"), REQUESTS.values(), ids=REQUESTS)
def test_a_request_past_a_limit_is_a_4xx(campaign, path, body, limit):
    (gm, url), content = campaign, body()
    with capped():
        headers = {"Content-Type": "application/json"}
        send = gm.put if "notes" in path else gm.post
        answer = send(path.format(url), content=content, headers=headers)
    assert answer.status_code in (409, 413, 422)
    assert limit in answer.json()["reason"] and limit in MANUAL


def test_an_upload_is_refused_by_its_stated_length_before_it_is_read(campaign):
    answer = campaign[0].post("/api/maps", content=b"", headers={"Content-Length": "100000001"})
    assert answer.status_code == 413
    assert "100 MB" in answer.json()["reason"] and "100 MB" in MANUAL
