"""Each bundled fight with bots on both sides, as its `difficulty` should state it."""

from collections.abc import Iterator, Sequence

from omnitable.analysis.simulator.workers import cores, local_workers
from omnitable.analysis.studies.study import Study
from omnitable.files.encounters.finding import bundled_encounters, bundled_missions
from omnitable.files.encounters.missions import fights_in, set_up
from omnitable.files.encounters.setup import Setup
from omnitable.rulesets import ruleset

FIGHTS = 200


def bundled_fights(game: str) -> Iterator[tuple[str, Setup]]:
    for name, document in bundled_encounters(ruleset(game)).items():
        yield name, set_up(document)
    for name, mission in bundled_missions(ruleset(game)).items():
        for scene in fights_in(mission):
            yield f"{name} --scene {scene}", set_up(mission, first=scene)


def run(games: Sequence[str], fights: int) -> None:
    with local_workers(cores()) as crew:
        for game in games:
            for name, setup in bundled_fights(game):
                study = Study(setup, fights, seed=1)
                list(study.run(crew))
                (report,) = study.reports
                print(
                    f"{game}/{name}: difficulty = {{ wins = {report.chance:.2f}, "
                    f"rounds = {report.mean_rounds:.1f}, fights = {fights} }}; {report.draws} draws"
                )
