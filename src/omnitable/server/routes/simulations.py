"""The routes of the simulator. A study runs on worker processes, led by a thread of its own."""

import asyncio
from contextlib import closing
from secrets import randbelow, token_hex
from threading import Lock, Thread
from typing import Annotated, Literal

from fastapi import APIRouter, Depends, Request
from fastapi.responses import PlainTextResponse
from pydantic import BaseModel, Field

from omnitable.analysis.simulator import CAVEAT, cores, local_workers
from omnitable.analysis.studies import Study
from omnitable.analysis.variations import variables
from omnitable.analysis.view_models import Report, Variable
from omnitable.engine.combat.waves import with_everyone
from omnitable.engine.text.log_entries import Shown
from omnitable.files.documents import Document
from omnitable.files.encounters.missions import set_up_fight
from omnitable.files.encounters.setup import Setup
from omnitable.server.http.access import GM_ONLY, TheHost
from omnitable.server.routes.replays import Frame, replay
from omnitable.table.characters.next_fight import with_party
from omnitable.table.play.host import Host, Unknown
from omnitable.table.prep.difficulties import fingerprint
from omnitable.table.scenes.simulating import as_a_fight
from omnitable.table.scenes.verbs import scene_named
from omnitable.table.view_models import TeamView
from omnitable.table.views.campaign import team_views

KEPT = 20  # finished simulations, until the table stops

router = APIRouter(prefix="/simulations", dependencies=GM_ONLY)


class Question(BaseModel, extra="forbid"):
    """Of a campaign's fight as it stands, of an encounter, or, with both, of its next fight.

    `scene` names one of the encounter's scenes or, with no encounter, one of the campaign's.
    """

    campaign: str | None = None
    encounter: Document | None = None
    scene: Annotated[str, Field(max_length=200)] | None = None
    fights: Annotated[int, Field(ge=1, le=100_000)] = 200
    seed: int | None = None
    vary: Annotated[str, Field(max_length=4000)] | None = None
    tune: Annotated[str, Field(max_length=80)] | None = None
    chance: Annotated[float, Field(ge=0, le=1)] = 0.75


class SimulationView(Shown):
    id: str
    name: str
    rules: str
    teams: list[TeamView]
    seed: int
    state: Literal["running", "done", "cancelled", "failed"]
    reason: str | None
    played: int
    planned: int  # for tuning, the most that it could take
    varied: str | None
    reports: list[Report]  # the last one grows while it runs
    tuned: str | None  # the label of the report nearest to the wanted chance
    note: str | None  # what could not be tried, or why tuning stopped short
    caveat: str
    fingerprint: str  # of the fight before any variation
    variables: list[Variable]


class Job:
    _cores = Lock()  # one study at a time has them

    def __init__(self, study: Study) -> None:
        self.id, self.study = token_hex(6), study
        self.state: Literal["running", "done", "cancelled", "failed"] = "running"
        self.reason: str | None = None
        self._fingerprint = fingerprint(study.setup)
        self._variables = list(variables(study.opening.fight))
        Thread(target=self._run, daemon=True).start()

    def cancel(self) -> None:
        if self.state == "running":
            self.state = "cancelled"

    def view(self) -> SimulationView:
        state, study = self.state, self.study  # the state first, so that "done" has every report
        return SimulationView(
            id=self.id,
            name=study.setup.fight.scene.name,
            rules=study.setup.fight.rules.id,
            teams=team_views(with_everyone(study.opening.fight)),
            seed=study.seed,
            state=state,
            reason=self.reason,
            played=study.played,
            planned=study.planned,
            varied=study.key or None,
            reports=study.reports,
            tuned=study.tuned.label if study.tuned and state == "done" else None,
            note=study.note,
            caveat=CAVEAT,
            fingerprint=self._fingerprint,
            variables=self._variables,
        )

    def _run(self) -> None:
        try:
            with (
                self._cores,
                local_workers(cores(), polite=True) as crew,
                closing(self.study.run(crew)) as progress,
            ):
                while self.state == "running":
                    if next(progress, "over"):
                        self.state = "done"
        except Exception as error:
            self.state, self.reason = "failed", f"The simulation stopped: {error}"
            raise


async def _jobs(request: Request) -> dict[str, Job]:
    jobs: dict[str, Job] = request.app.state.simulations
    return jobs


Jobs = Annotated[dict[str, Job], Depends(_jobs)]


async def _job(id: str, jobs: Jobs) -> Job:
    if id not in jobs:
        raise Unknown("That simulation is no longer kept. Run it again.")
    return jobs[id]


TheJob = Annotated[Job, Depends(_job)]


@router.post("")
async def start_simulation(question: Question, host: TheHost, jobs: Jobs) -> SimulationView:
    seed = randbelow(2**31) if question.seed is None else question.seed
    setup = _setup(question, host)
    job = Job(Study(setup, question.fights, seed, question.vary, question.tune, question.chance))
    jobs[job.id] = job
    for id in list(jobs)[:-KEPT]:
        jobs.pop(id).cancel()
    return job.view()


@router.get("/{id}")
async def view_simulation(job: TheJob) -> SimulationView:
    return job.view()


@router.delete("/{id}")
async def cancel_simulation(job: TheJob) -> SimulationView:
    """Stop it, and keep what it has found."""
    job.cancel()
    return job.view()


@router.get("/{id}/csv", response_class=PlainTextResponse)
async def export_simulation(job: TheJob) -> PlainTextResponse:
    """It starts with a byte-order mark, without which Excel spoils accents."""
    return PlainTextResponse(job.study.as_csv().encode("utf-8-sig"), media_type="text/csv")


@router.get("/{id}/replay")
async def replay_fight(job: TheJob, number: int, label: str = "") -> list[Frame]:
    """One of the fights of the report with this label."""
    study = job.study
    if label not in (report.label for report in study.reports):
        raise Unknown("The simulation has no such report.")
    return await asyncio.to_thread(replay, study.scenario(label), study.seed, number)


def _setup(question: Question, host: Host) -> Setup:
    host = host.holding(question.campaign or "")
    if question.encounter is not None:
        setup = set_up_fight(question.encounter, question.scene)
        if question.campaign:
            return with_party(setup, host.campaign(question.campaign).settled)
        return setup
    state = host.campaign(question.campaign or "").state
    return as_a_fight(
        state, scene_named(state, question.scene) if question.scene else state.fight.id
    )
