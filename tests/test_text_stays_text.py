"""A name or a sentence cannot drive a terminal, a spreadsheet or a Markdown reader."""

import csv
import json
import re

import pytest
from markdown_it import MarkdownIt
from support.firefight import FIREFIGHT
from support.saves import played, started, table_in
from support.stage import merged

TERMINAL = "\x1b]0;x\x07\x9b2J\u202e[red]Zed[/blue]"
MARKDOWN = ["# *a* `b` [c](d) <i>e</i> ![f](g) ~~h~~ &lt;", "1. one", "- one", "+ one", "---"]
OBEYED = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202e]")


def naming(words, team="mercs"):
    own = {"name": words, "team": team}
    weapons = {"rifle": {"name": words, "about": words}}
    combatants = {"a": {"name": f"A {words}"}, "b": own, "c": {"team": team}}
    return merged(FIREFIGHT, {"name": words, "combatants": combatants, "weapons": weapons})


@pytest.mark.parametrize(
    "command",
    [
        ["play", "fight.json", "--script", "script.txt", "--keep-going"],
        ["odds", "--encounter", "fight.json", "a: attack b"],
        ["simulate", "fight.json", "--fights", 2, "--workers", 1],
        ["simulate", "fight.json", "--fights", 2, "--workers", 1, "--csv"],
        ["content", "list", "weapons", "--rules", "action-points", "--pack", "pack.json"],
        ["content", "check", "pack.json"],
        ["roll", f"d6[{TERMINAL.partition('[')[0]}Zed]"],
        ["odds", f"d6[{TERMINAL.partition('[')[0]}Zed]"],
    ],
    ids=lambda command: " ".join(map(str, command[:1] + command[-1:])),
)
def test_in_the_terminal(omnitable, tmp_path, monkeypatch, command):
    monkeypatch.chdir(tmp_path)
    document = naming(TERMINAL)
    pack = {"rules": "action-points", "name": TERMINAL, "weapons": document["weapons"]}
    (tmp_path / "fight.json").write_text(json.dumps(document))
    (tmp_path / "pack.json").write_text(json.dumps(pack))
    (tmp_path / "script.txt").write_text(f"a: attack b\nb: end\na: {TERMINAL}", "utf-8")
    _, out, err = omnitable(*command)
    assert "Zed" in out + err
    assert not OBEYED.search(out + err)


@pytest.mark.parametrize("words", ["=1+1", "+1", "-1+1", "@SUM(A1)", "\t=1+1"])
def test_in_a_spreadsheet(omnitable, tmp_path, words):
    (file := tmp_path / "fight.json").write_text(json.dumps(naming(f"{words}x", team=f"{words}x")))
    run = omnitable("simulate", file, "--fights", 2, "--workers", 1, "--csv")
    cells = [cell for row in csv.reader(run.out.splitlines()) for cell in row]
    assert any(words.strip() in cell for cell in cells)
    assert [cell for cell in cells if cell.lstrip().startswith(tuple("=+-@"))] == []


@pytest.mark.parametrize("words", [*MARKDOWN, TERMINAL])
def test_in_markdown(tmp_path, words):
    """It has the same markup as it would with a harmless name."""

    def markup(gm, words):
        url = started(gm, "a: attack b dice=9,3,4", "a: end", encounter=naming(words))
        played(gm, url, "b: prone")
        key = gm.post(f"{url}/seats", json={"name": words}).json()["key"]
        gm.post(f"{url}/chat", json={"text": "Hi"}, headers={"Authorization": f"Bearer {key}"})
        pages = [
            gm.get(f"{url}/{page}?format=markdown").text for page in ("log", "chat/transcript")
        ]
        assert not OBEYED.search("".join(pages))
        return re.findall("<[^>]*>", MarkdownIt().enable("strikethrough").render("\n".join(pages)))

    with table_in(tmp_path) as gm:
        assert markup(gm, words) == markup(gm, "Zed")
