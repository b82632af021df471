"""The commands and their arguments. Each imports its work only when it runs, to start quickly."""

import io
import json
import sys
from pathlib import Path
from random import Random

import click
from click import Context, IntRange, argument, option
from click.core import ParameterSource

from omnitable import dice
from omnitable.analysis.garbage_collector import kept_for_good, seldom_collected
from omnitable.cli.output import complain
from omnitable.engine.errors import Unusable

_PATH = click.Path(path_type=Path, readable=False)  # whoever opens it says what is wrong
# So that "-2d6kh1" is a roll, and not a row of short options.
_ANY_WORDS = {"ignore_unknown_options": True, "help_option_names": ["--help"]}


def _stock_packs(context: Context, _: click.Parameter, paths: tuple[Path, ...]) -> None:
    if paths:
        from omnitable.cli.packs import with_packs

        context.with_resource(with_packs(paths))


json_option = option("--json", "as_json", is_flag=True, help="Print JSON and nothing else.")
seed_option = option("--seed", type=int, help="The same seed rolls the same dice.")
data_option = option("--data", type=_PATH, help="The folder for campaigns, if not the usual one.")
rules_option = option("--rules", required=True, help="The game, such as action-points.")
scene_option = option("--scene", help="A mission’s scene, if not the first with an enemy.")
packs_option = option(
    "--pack",
    type=_PATH,
    multiple=True,
    callback=_stock_packs,
    expose_value=False,
    help="A homebrew pack. It may be given again.",
)


@click.command()
@option("--port", type=IntRange(0, 65535), default=2183, help="The port to listen on.")
@data_option
@option("--lan", is_flag=True, help="Listen on the local network too.")
@option("--no-browser", is_flag=True, help="Do not open the GM’s link.")
@option(
    "--public-url",
    envvar="OMNITABLE_PUBLIC_URL",
    help="The address of a proxy or tunnel that leads here.",
)
def serve(
    port: int, data: Path | None, lan: bool, no_browser: bool, public_url: str | None
) -> None:
    """Start the table and print the GM’s link."""
    from omnitable.cli.serving import serve_table
    from omnitable.server.http.origin_check import as_origin

    serve_table(port, data, lan, not no_browser, public_url and as_origin(public_url))


@click.group(
    commands=[serve],
    params=[*serve.params],
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"], "show_default": True},
)
@click.pass_context
def app(context: Context, /, **options: object) -> None:
    """A table for fan-made Mass Effect role-playing games. With no command, it starts."""
    if context.invoked_subcommand is None:
        context.invoke(serve, **options)
    elif ParameterSource.COMMANDLINE in map(context.get_parameter_source, options):
        raise Unusable(f'Options go after "{context.invoked_subcommand}".')


@app.command()
@argument("encounter")
@option("--script", type=_PATH, help="Play this file’s lines, with no prompt.")
@seed_option
@option("--keep-going", is_flag=True, help="Go on past a refused line.")
@packs_option
@json_option
def play(
    encounter: str, script: Path | None, seed: int | None, keep_going: bool, as_json: bool
) -> None:
    """Play an encounter or a mission in the terminal.

    ENCOUNTER is a file, or a bundled one such as action-points/demo.
    """
    from omnitable.cli.playing import play_encounter

    sys.exit(play_encounter(encounter, script, Random(seed), keep_going, as_json))


@app.command(context_settings=_ANY_WORDS)
@argument("expr", nargs=-1, required=True)
@option("--dice", "faces", default="", help="Faces rolled by hand, such as 3,4.")
@json_option
def roll(expr: tuple[str, ...], faces: str, as_json: bool) -> None:
    """Roll dice, such as 2d6+1, 4d6kh3, d20 adv or 4D+1."""
    asked, note = dice.parse_typed(" ".join(expr), alone=True)
    result = dice.roll_by_hand(asked, dice.parse_faces(faces), Random())
    if as_json:
        thrown = [die._asdict() for die in result.faces]
        said = {"notation": str(asked), "reading": asked.in_words(), "note": note}
        print(json.dumps({"total": result.total, **said, "dice": thrown}))
        return
    print(f"{asked.with_reading()}{f' for {note}' if note else ''}: {result.total}")
    if result.faces:
        print("Dice:", ", ".join(dice.face_in_words(d.face, d.kept, d.wild) for d in result.faces))


@app.command(context_settings=_ANY_WORDS)
@argument("what", nargs=-1, required=True)
@option("--encounter", help="The fight in which the lines are played.")
@scene_option
@packs_option
@json_option
def odds(what: tuple[str, ...], encounter: str | None, scene: str | None, as_json: bool) -> None:
    """Give the exact odds of dice, or of commands in a fight.

    WHAT is dice or, with --encounter, one or more "WHO: COMMAND" lines.
    """
    from omnitable.cli.odds import print_command_odds, print_dice_odds

    if encounter:
        sys.exit(print_command_odds(encounter, scene, list(what), as_json))
    if scene:
        raise Unusable("--scene: Name its mission too, with --encounter.")
    print_dice_odds(" ".join(what), as_json)


@app.command()
@argument("encounter")
@scene_option
@option("--fights", type=IntRange(1, 10_000_000), default=500, help="For each variation.")
@seed_option
@option("--workers", type=IntRange(1, 60), help="If not one for each core.")
@option("--vary", help="A sweep, such as varren.count=1..4.")
@option("--tune", help="Find how many of this enemy give --chance.")
@option("--chance", type=IntRange(0, 100), default=75, help="The percentage to tune for.")
@option("--scheduler", help="The address of a Dask scheduler.")
@option("--csv", "as_csv", is_flag=True, help="Print CSV and nothing else.")
@packs_option
@json_option
def simulate(
    encounter: str,
    scene: str | None,
    fights: int,
    seed: int | None,
    workers: int | None,
    vary: str | None,
    tune: str | None,
    chance: int,
    scheduler: str | None,
    as_csv: bool,
    as_json: bool,
) -> None:
    """Have bots play a fight many times, to see how hard it is.

    ENCOUNTER is a file, or a bundled one such as action-points/demo.
    """
    with kept_for_good():
        from omnitable.analysis.studies.study import Study
        from omnitable.cli.packs import fight_at
        from omnitable.cli.simulating import run_study, study_csv, study_json
        from omnitable.files.documents import at_place

        setup = fight_at(encounter, scene)
    seed = Random().randrange(2**31) if seed is None else seed
    with at_place("--tune" if tune else "--vary" if vary else encounter):
        study = Study(setup, fights, seed, vary, tune, chance / 100)
    run_study(study, workers, scheduler)
    if as_json or as_csv:
        print(study_json(study) if as_json else study_csv(study))
    else:
        from omnitable.cli.study_tables import print_study

        print_study(study)


@app.group()
def content() -> None:
    """List what a game comes with, or make or check a pack of your own."""


@content.command("list")
@argument("kind")
@rules_option
@packs_option
@json_option
def list_content(kind: str, rules: str, as_json: bool) -> None:
    """List a game’s entries, and where each comes from.

    KIND is weapons, powers, enemies, squad, encounters, missions, or one of the game’s own.
    """
    from omnitable.cli.listing import print_content

    print_content(kind, rules, as_json)


@content.command("check")
@argument("files", type=_PATH, nargs=-1, required=True)
@json_option
def check_content(files: tuple[Path, ...], as_json: bool) -> None:
    """Name what cannot be used in a pack, an encounter or a mission, and say why."""
    from omnitable.cli.checking import check_files

    sys.exit(check_files(files, as_json))


@content.command("import")
@argument("file", type=_PATH, metavar="SHEET")
@rules_option
@option("--kind", required=True, help="weapons or enemies.")
@option("--sheet", help="The sheet of a workbook, if not the one that fits best.")
@option(
    "--column",
    "columns",
    multiple=True,
    metavar="HEADING=KEY",
    help="A column’s key, or none to leave it out. It may be given again.",
)
@option("--keep-bundled", is_flag=True, help="Add a row beside a bundled entry of the same name.")
@option("--pack", "packs", type=_PATH, multiple=True, help="A pack whose entries the rows name.")
@json_option
def import_content(
    file: Path,
    rules: str,
    kind: str,
    sheet: str | None,
    columns: tuple[str, ...],
    keep_bundled: bool,
    packs: tuple[Path, ...],
    as_json: bool,
) -> None:
    """Print the pack that a spreadsheet makes.

    SHEET is a CSV, .xlsx or .ods file, with a weapon or an enemy in each row.
    """
    from omnitable.cli.sheets import print_imported

    sys.exit(print_imported(file, rules, kind, sheet, columns, keep_bundled, packs, as_json))


@content.command("schema")
@rules_option
def content_schema(rules: str) -> None:
    """Print the JSON Schema of a homebrew pack."""
    from omnitable.cli.packs import print_schema

    print_schema(rules)


@app.group()
def character() -> None:
    """Look at a character file."""


@character.command("show")
@argument("file", type=_PATH)
@packs_option
@json_option
def show_character(file: Path, as_json: bool) -> None:
    """Print a character’s sheet.

    It also lists what is left to choose, and anything that the rules forbid.
    """
    from omnitable.cli.characters import print_character

    sys.exit(print_character(file, as_json))


@app.group("map")
def maps() -> None:
    """Look at a map file."""


@maps.command("show")
@argument("file", type=_PATH)
@json_option
def show_map(file: Path, as_json: bool) -> None:
    """Print a map’s size, picture, walls and doors.

    FILE is a Universal VTT file: .dd2vtt, .uvtt or .df2vtt.
    """
    from omnitable.cli.maps import print_map

    print_map(file, as_json)


@app.command()
@argument("file", type=_PATH, required=False)
@data_option
def backup(file: Path | None, data: Path | None) -> None:
    """Copy everything that is saved, even while the table runs.

    With no FILE, the copy is dated and kept among the backups.
    """
    from omnitable.cli.safekeeping import make_backup

    make_backup(data, file)


@app.command()
@argument("backup", type=_PATH, required=False)
@data_option
def restore(backup: Path | None, data: Path | None) -> None:
    """Go back to a backup, keeping what it replaces.

    BACKUP is a backup’s name, or its file. With none, the backups are listed.
    """
    from omnitable.cli.safekeeping import restore_backup

    restore_backup(data, backup)


@app.command()
@argument("campaign", required=False)
@argument("file", type=_PATH, required=False)
@data_option
def export(campaign: str | None, file: Path | None, data: Path | None) -> None:
    """Write one campaign to a file.

    CAMPAIGN is its name or its id. The file holds its history, characters, pictures and packs.
    """
    from omnitable.cli.safekeeping import export_to_file

    export_to_file(data, campaign, file)


@app.command("import")
@argument("file", type=_PATH)
@data_option
def import_(file: Path, data: Path | None) -> None:
    """Add an exported campaign. Nothing is replaced."""
    from omnitable.cli.safekeeping import import_from_file

    import_from_file(data, file)


@seldom_collected()
def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")  # Windows pipes are not UTF-8
    try:
        # On Windows, click would otherwise take "2*3" for a pattern of file names.
        app.main(prog_name="omnitable", windows_expand_args=False)
    except (Unusable, dice.DiceError) as error:
        complain(str(error))
        sys.exit(2)
