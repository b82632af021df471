"""Trying a scene out. A trial is a campaign in a database of its own, which is never on disk."""

from secrets import token_hex

from omnitable.files.documents import Document
from omnitable.files.encounters.missions import set_up
from omnitable.files.encounters.setup import Setup
from omnitable.files.encounters.sharing import without_roster_ids
from omnitable.table.characters.store import CharacterStore
from omnitable.table.play.campaign import Campaign
from omnitable.table.play.host import TRIAL, Host

MOST_TRIALS = 8  # at once, since a tab that is closed does not end its own


def set_up_trial(encounter: Document) -> Setup:
    return set_up(without_roster_ids(encounter))


def start_trial(host: Host, of: str, setup: Setup) -> Campaign:
    """Its id holds `of`, so that a page finds its way back even once the trial is gone."""
    id = f"{TRIAL}{token_hex(6)}-{of}"
    trial = host.for_a_trial()
    roster, copies = CharacterStore(host.store), CharacterStore(trial.store)
    for saved in filter(None, map(roster.find, roster.ids())):
        if saved.character.rules is setup.fight.rules and not saved.deleted:
            copies.save(saved.id, saved.character, saved.revision)
    campaign = trial.start(setup, id)
    host.trials[id] = trial
    return campaign


def end_trial(host: Host, id: str) -> Campaign | None:
    """Gives it as deleted, for the screens that still show it."""
    trial = host.trials.pop(id, None)
    return trial.amend(id, deleted=True)[1] if trial else None


def too_many_trials(host: Host) -> list[str]:
    """The ids of the oldest."""
    return list(host.trials)[:-MOST_TRIALS]
