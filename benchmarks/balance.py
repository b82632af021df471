"""Each bundled encounter with bots on both sides, as its `difficulty` should state it."""

from collections.abc import Sequence

from omnitable.analysis.simulator import cores, local_workers
from omnitable.analysis.studies import Study
from omnitable.files.encounters.finding import bundled_encounters
from omnitable.files.encounters.missions import set_up
from omnitable.rulesets import ruleset

FIGHTS = 200


def run(games: Sequence[str], fights: int) -> None:
    with local_workers(cores()) as crew:
        for game in games:
            for name, document in bundled_encounters(ruleset(game)).items():
                study = Study(set_up(document), fights, seed=1)
                list(study.run(crew))
                (report,) = study.reports
                print(
                    f"{game}/{name}: difficulty = {{ wins = {report.chance:.2f}, "
                    f"rounds = {report.mean_rounds:.1f}, fights = {fights} }}; {report.draws} draws"
                )
