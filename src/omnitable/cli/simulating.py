"""`omnitable simulate`."""

import gc
import json
import sys
from contextlib import AbstractContextManager, closing, nullcontext, suppress

from omnitable.analysis.simulator.workers import Workers, cluster_workers, cores, local_workers
from omnitable.analysis.studies.study import Study
from omnitable.cli.output import complain
from omnitable.engine.text.printable import printable


def run_study(study: Study, workers: int | None, scheduler: str | None) -> None:
    """Ctrl+C stops it, and keeps the fights played so far."""
    with (
        suppress(KeyboardInterrupt),
        _crew(workers or cores(), scheduler) as crew,
        closing(study.run(crew)) as steps,
    ):
        if sys.stderr.isatty():
            from omnitable.cli.study_tables import show_progress  # it is slow to load

            show_progress(study, steps)
        for _ in steps:
            pass
        gc.freeze()  # or Python would search the bots' caches for garbage on its way out
        return
    complain(f"Stopped after {study.played:,} fights.")


def study_json(study: Study) -> str:
    reports = [report.model_dump() for report in study.reports]
    if not study.key and reports:
        return json.dumps(reports[0] | {"seed": study.seed})
    tuned = study.tuned and study.tuned.label
    found = {"varied": study.key, "reports": reports, "tuned": tuned, "note": study.note}
    return json.dumps(found | {"seed": study.seed})


def study_csv(study: Study) -> str:
    """The sheet has no place for the note, so that goes to the terminal."""
    if study.note:
        complain(study.note)
    return printable(study.as_csv()).rstrip()


def _crew(workers: int, scheduler: str | None) -> AbstractContextManager[Workers]:
    if scheduler:
        return cluster_workers(scheduler)
    return local_workers(workers) if workers > 1 else nullcontext(Workers())
