"""The routes of the simulator. A study runs on worker processes, led by a thread of its own."""

import asyncio
from collections.abc import AsyncIterator, Callable
from concurrent.futures import CancelledError
from contextlib import asynccontextmanager, closing, suppress
from functools import partial
from secrets import randbelow, token_hex
from threading import Event, Lock, Thread
from typing import Annotated, Literal

from fastapi import APIRouter, Depends, Request
from fastapi.responses import PlainTextResponse, Response
from pydantic import BaseModel, Field

from omnitable.analysis.simulator.batches import CAVEAT
from omnitable.analysis.simulator.warm_workers import WarmWorkers
from omnitable.analysis.simulator.workers import cores
from omnitable.analysis.studies.study import Study
from omnitable.analysis.studies.variations import variables
from omnitable.analysis.view_models import Report, Variable
from omnitable.engine.combat.waves import with_everyone
from omnitable.engine.errors import Refused
from omnitable.engine.text.log_entries import Shown
from omnitable.files.documents import Document
from omnitable.files.encounters.missions import set_up_fight
from omnitable.files.encounters.setup import Setup
from omnitable.rulesets import ruleset
from omnitable.server.http.access import GM_ONLY, TheHost
from omnitable.server.live.threads import in_thread
from omnitable.server.routes.replays import Frame, replay
from omnitable.table.characters.next_fight import with_party
from omnitable.table.play.host import Host, Unknown
from omnitable.table.prep.difficulties import fingerprint
from omnitable.table.scenes.simulating import apart_from_the_store, as_a_fight
from omnitable.table.scenes.verbs import scene_named
from omnitable.table.view_models.scene import TeamView
from omnitable.table.views.campaign import team_views

KEPT = 20  # finished simulations, until the table stops
QUEUE = "simulator"  # of its own, so that no command waits for a scene to be set up

Fights = Annotated[int, Field(ge=1, le=100_000)]

router = APIRouter(prefix="/simulations", dependencies=GM_ONLY)


class Question(BaseModel, extra="forbid"):
    """Of a campaign's fight as it stands, of an encounter, or, with both, of its next fight.

    `scene` names one of the encounter's scenes or, with no encounter, one of the campaign's.
    With `fights` as "auto", it stops once more would hardly change the verdict.
    """

    campaign: str | None = None
    encounter: Document | None = None
    scene: Annotated[str, Field(max_length=200)] | None = None
    fights: Fights | Literal["auto"] = 200
    seed: int | None = None
    vary: Annotated[str, Field(max_length=4000)] | None = None
    tune: Annotated[str, Field(max_length=80)] | None = None
    chance: Annotated[float, Field(ge=0, le=1)] = 0.75


class More(BaseModel, extra="forbid"):
    fights: Fights  # in all, for each value


class Preparing(BaseModel, extra="forbid"):
    rules: Annotated[str, Field(max_length=80)] | None = None


class SimulationView(Shown):
    id: str
    name: str
    rules: str
    teams: list[TeamView]
    seed: int
    state: Literal["running", "done", "cancelled", "failed"]
    reason: str | None
    played: int
    planned: int  # for tuning, or with "auto", the most that it could take
    why_stopped: str | None  # with "auto", once it is done
    varied: str | None
    reports: list[Report]
    growing: str | None  # the label of the report that is being added to
    tuned: str | None  # the label of the report nearest to the wanted chance
    note: str | None  # what could not be tried, or why tuning stopped short
    caveat: str
    fingerprint: str  # of the fight before any variation
    variables: list[Variable]


class Job:
    def __init__(self, study: Study, workers: WarmWorkers) -> None:
        self.id, self.study = token_hex(6), study
        self.state: Literal["running", "done", "cancelled", "failed"] = "running"
        self.reason: str | None = None
        self._over, self._counting = Event(), Lock()
        self._fingerprint = fingerprint(study.setup)
        self._variables = list(variables(study.opening.fight))
        self._teams = team_views(with_everyone(study.opening.fight))
        self.thread = Thread(target=self._run, args=(workers,), daemon=True)

    def cancel(self) -> None:
        if self.state == "running":
            self.state = "cancelled"
        self._over.set()

    def continued(self, fights: int) -> Study:
        if self.state == "running":
            raise Refused("That simulation is still running.")
        with self._counting:  # one that was cancelled may be counting its last batch
            return self.study.continued(fights)

    def view(self) -> SimulationView:
        state, study = self.state, self.study  # the state first, so that "done" has every report
        return SimulationView(
            id=self.id,
            name=study.setup.fight.scene.name,
            rules=study.setup.fight.rules.id,
            teams=self._teams,
            seed=study.seed,
            state=state,
            reason=self.reason,
            played=study.played,
            planned=study.planned,
            why_stopped=study.why_stopped,
            varied=study.key or None,
            reports=study.reports,
            growing=study.growing if state == "running" else None,
            tuned=study.tuned.label if study.tuned and state == "done" else None,
            note=study.note,
            caveat=CAVEAT,
            fingerprint=self._fingerprint,
            variables=self._variables,
        )

    def _run(self, workers: WarmWorkers) -> None:
        try:
            with (
                suppress(CancelledError),
                workers.lent(self._over) as crew,
                self._counting,
                closing(self.study.run(crew)) as progress,
            ):
                while self.state == "running":
                    if next(progress, "over"):
                        self.state = "done"
        except Exception as error:
            self.state, self.reason = "failed", f"The simulation stopped: {error}"
            raise


class Simulations:
    """A table's latest, and the workers that play them."""

    def __init__(self) -> None:
        self.jobs: dict[str, Job] = {}
        self.workers = WarmWorkers(cores())

    async def start(self, study: Callable[[], Study]) -> SimulationView:
        job = await in_thread(QUEUE, lambda: Job(study(), self.workers))
        self.jobs[job.id] = job
        for id in list(self.jobs)[:-KEPT]:
            self.jobs.pop(id).cancel()
        job.thread.start()
        return job.view()

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        try:
            yield
        finally:
            for job in self.jobs.values():
                job.cancel()
            await asyncio.to_thread(self.workers.dismiss)


async def _simulations(request: Request) -> Simulations:
    simulations: Simulations = request.app.state.simulations
    return simulations


TheSimulations = Annotated[Simulations, Depends(_simulations)]


async def _job(id: str, simulations: TheSimulations) -> Job:
    if id not in simulations.jobs:
        raise Unknown("That simulation is no longer kept. Run it again.")
    return simulations.jobs[id]


TheJob = Annotated[Job, Depends(_job)]


@router.post("")
async def start_simulation(
    question: Question, host: TheHost, simulations: TheSimulations
) -> SimulationView:
    seed = randbelow(2**31) if question.seed is None else question.seed
    fights = None if question.fights == "auto" else question.fights
    setup = _setting_up(question, host)
    return await simulations.start(
        lambda: Study(setup(), fights, seed, question.vary, question.tune, question.chance)
    )


@router.post("/workers", status_code=204, response_class=Response)
async def prepare_workers(preparing: Preparing, simulations: TheSimulations) -> None:
    """Have the workers ready for a simulation of this game in the next two minutes."""
    game = preparing.rules
    await in_thread(QUEUE, lambda: simulations.workers.prepare(game and ruleset(game).id))


@router.post("/{id}/more")
async def play_more(more: More, job: TheJob, simulations: TheSimulations) -> SimulationView:
    """A new simulation, which keeps the fights of this one and plays on."""
    return await simulations.start(partial(job.continued, more.fights))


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


def _setting_up(question: Question, host: Host) -> Callable[[], Setup]:
    """The campaign is read now, and the rest is work for a thread."""
    host = host.holding(question.campaign or "")
    if question.encounter is not None:
        setup = partial(set_up_fight, question.encounter, question.scene)
        if not question.campaign:
            return setup
        last = host.campaign(question.campaign).settled
        return lambda: with_party(setup(), last)
    state = host.campaign(question.campaign or "").state
    scene = scene_named(state, question.scene) if question.scene else state.fight.id
    return partial(as_a_fight, apart_from_the_store(state, scene), scene)
