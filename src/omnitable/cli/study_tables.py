"""What `omnitable simulate` shows at a terminal."""

from collections.abc import Iterable

from rich import box
from rich.console import Console
from rich.progress import Progress
from rich.table import Table

from omnitable.analysis.simulator.batches import CAVEAT
from omnitable.analysis.simulator.tally import NOBODY
from omnitable.analysis.simulator.verdicts import percent
from omnitable.analysis.studies.study import Study
from omnitable.analysis.view_models import Report
from omnitable.engine.state.fight import AnyFight
from omnitable.engine.text.printable import printable


def show_progress(study: Study, steps: Iterable[None]) -> None:
    with Progress(console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task("Fighting", total=study.planned)
        for _ in steps:
            bar.update(task, completed=study.played, total=study.planned)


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
        for each in study.reports:
            if each.why_drawn:
                console.print(f"With {printable(each.label)}: {_draws(each)}")
    elif study.reports:
        _print_report(console, study.reports[0], study.opening.fight)
    if study.tuned:
        console.print(f"Nearest to {study.wanted:.0%}: {study.tuned.label} of {study.tune}.")
    if study.note:
        console.print(printable(study.note))
    console.print(f"Seed {study.seed}. {CAVEAT}", style="dim")


def _print_report(console: Console, report: Report, fight: AnyFight) -> None:
    console.print(report.verdict, style="bold")
    wins = f"{fight.team_name(report.party)} wins {_chance(report)} of {report.fights:,} fights"
    length = "" if report.drawn else f", in {report.mean_rounds:.1f} rounds on average"
    why = f", because {report.why_drawn}" if report.why_drawn and not report.drawn else ""
    console.print(f"{wins}{length}. Draws: {report.draws:,}{why}.")
    for ending in report.endings:
        share = percent(ending.fights / report.fights)
        console.print(f"{'Won' if ending.won else 'Lost':>6} {share:>3}%  {ending.words}.")
    if report.triggers:
        firings = (f"{printable(each.name)} {percent(each.chance)}%" for each in report.triggers)
        console.print(f"Triggers that go off: {', '.join(firings)}.")
    breaks = any(each.fled or each.surrendered for each in report.creatures)
    fates = ["Goes down", "Dies", *["Flees", "Surrenders"] * breaks]
    table = Table("", "Team", *fates, "Deals", "Takes", box=box.SIMPLE_HEAD)
    for each in report.creatures:
        chances = (each.down, each.dead, each.fled, each.surrendered)[: len(fates)]
        figures = *(f"{n:.0%}" for n in chances), f"{each.dealt:.0f}", f"{each.taken:.0f}"
        table.add_row(printable(each.name), fight.team_name(each.team), *figures)
    if report.dealt_by_nobody:
        table.add_row(NOBODY, "", *[""] * len(fates), f"{report.dealt_by_nobody:.0f}")
    console.print(table)


def _chance(report: Report) -> str:
    low, high = report.interval
    return f"{percent(report.chance)}% ({percent(low)}% to {percent(high)}%)"


def _draws(report: Report) -> str:
    return f"{report.draws:,} of {report.fights:,} fights were drawn, because {report.why_drawn}."
