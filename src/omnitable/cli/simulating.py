"""`omnitable simulate`."""

import json
from contextlib import AbstractContextManager, closing, nullcontext, suppress

from rich import box
from rich.console import Console
from rich.progress import Progress
from rich.table import Table

from omnitable.analysis.shapes import Report
from omnitable.analysis.simulator import CAVEAT, Crew, cluster_crew, cores, local_crew
from omnitable.analysis.studies import Study
from omnitable.cli.output import complain
from omnitable.engine.state import AnyFight
from omnitable.engine.text import printable


def run_study(study: Study, workers: int | None, scheduler: str | None) -> None:
    """Ctrl+C stops it, and keeps the fights played so far."""
    console = Console(stderr=True)
    with (
        suppress(KeyboardInterrupt),
        _crew(workers or cores(), scheduler) as crew,
        closing(study.run(crew)) as progress,
        Progress(console=console, transient=True, disable=not console.is_terminal) as bar,
    ):
        task = bar.add_task("Fighting", total=study.planned)
        for _ in progress:
            bar.update(task, completed=study.played)
        return
    complain(f"Stopped after {study.played:,} fights.")


def study_json(study: Study) -> str:
    reports = [report.model_dump() for report in study.reports]
    if not study.key and reports:
        return json.dumps(reports[0] | {"seed": study.seed})
    tuned = study.tuned and study.tuned.label
    return json.dumps({"varied": study.key, "reports": reports, "tuned": tuned, "seed": study.seed})


def print_study(study: Study) -> None:
    console = Console(markup=False, highlight=False, emoji=False)
    if study.key:
        table = Table(
            printable(study.key), "Party wins", "", "Rounds", "Draws", box=box.SIMPLE_HEAD
        )
        for each in study.reports:
            bar, rounds = "█" * round(20 * each.chance), f"{each.mean_rounds:.1f}"
            table.add_row(printable(each.label), _chance(each), bar, rounds, str(each.draws))
        console.print(table)
    elif study.reports:
        _print_report(console, study.reports[0], study.setup.fight)
    if study.tuned:
        console.print(f"Nearest to {study.wanted:.0%}: {study.tuned.label} of {study.tune}.")
    console.print(f"Seed {study.seed}. {CAVEAT}", style="dim")


def _print_report(console: Console, report: Report, fight: AnyFight) -> None:
    console.print(report.verdict, style="bold")
    console.print(
        f"{fight.team_name(report.party)} wins {_chance(report)} of {report.fights:,} fights, "
        f"in {report.mean_rounds:.1f} rounds on average. Draws: {report.draws:,}."
    )
    table = Table("", "Team", "Goes down", "Dies", "Deals", "Takes", box=box.SIMPLE_HEAD)
    for each in report.creatures:
        figures = f"{each.down:.0%}", f"{each.dead:.0%}", f"{each.dealt:.0f}", f"{each.taken:.0f}"
        table.add_row(printable(each.name), fight.team_name(each.team), *figures)
    console.print(table)


def _chance(report: Report) -> str:
    low, high = report.interval
    return f"{report.chance:.0%} ({low:.0%} to {high:.0%})"


def _crew(workers: int, scheduler: str | None) -> AbstractContextManager[Crew]:
    if scheduler:
        return cluster_crew(scheduler)
    return local_crew(workers) if workers > 1 else nullcontext(Crew())
