"""Every campaign in one data folder, and the keys that open them."""

import os
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from random import Random
from secrets import compare_digest
from typing import Any

from omnitable.engine.errors import Unusable
from omnitable.engine.ruleset import AnyRuleset
from omnitable.files.encounters.setup import Setup
from omnitable.rulesets import GameMissing
from omnitable.table.characters.store import CharacterStore, is_character
from omnitable.table.errors import Unknown as Unknown
from omnitable.table.play.campaign import Campaign
from omnitable.table.play.seating import Keys, Seating, digest
from omnitable.table.seats import Seat
from omnitable.table.storage.data_folder import gm_key, open_folder
from omnitable.table.storage.store import Record, Store

TRIAL = "trial-"  # how the id of such a campaign begins


class UnknownKey(Exception):
    """The key opens nothing here."""


class Host:
    def __init__(self, store: Store, gm_key: str, seed: str | None = None) -> None:
        """With a seed, which is for tests, every campaign rolls the same faces."""
        self.store, self.gm_key, self._seed = store, gm_key, seed
        self._dice: defaultdict[str, Random] = defaultdict(lambda: Random(seed))
        self._open: dict[str, Campaign] = {}
        self._main: Host | None = None
        self.trials: dict[str, Host] = {}  # each with one campaign, by its id, the oldest first

    @classmethod
    def in_folder(cls, folder: Path) -> "Host":
        store = open_folder(folder)
        return cls(store, gm_key(folder), os.environ.get("OMNITABLE_DICE_SEED") or None)

    def for_a_trial(self) -> "Host":
        """Whatever is done there, to a campaign or to the roster, stays in memory."""
        trial = Host(Store(main=self.store), self.gm_key, self._seed)
        trial._main = self
        return trial

    @property
    def is_trial(self) -> bool:
        return self._main is not None

    def holding(self, id: str) -> "Host":
        """The host of this campaign or character: a trial's, or else the table's own."""
        main = self._main or self
        if main.trials and is_character(id) and not CharacterStore(main.store).find(id):
            theirs = (each for each in main.trials.values() if CharacterStore(each.store).find(id))
            return next(theirs, main)
        return main.trials.get(id, main)

    def opened_by(self, key: str) -> "Host":
        """A trial's host if this is the key of one of its seats."""
        return next((each for each in self.trials.values() if Keys(each.store).opens(key)), self)

    def is_gm(self, key: str) -> bool:
        return compare_digest(digest(key), digest(self.gm_key))

    def dice(self, campaign: Campaign | None = None) -> Random:
        """For what is rolled outside a command: in a campaign's chat and calls, or on a sheet."""
        return self._dice[campaign.record.id if campaign else ""]

    def seat_for(self, key: str, eyes: str = "") -> Seat | None:
        """A player's seat, or none for the GM, who may borrow the `eyes` of `CAMPAIGN.SEAT`."""
        if self.is_gm(key):
            if not eyes:
                return None
            campaign, _, id = eyes.partition(".")
            if seat := self._seat(campaign, id):
                return seat._replace(borrowed=True)
            raise Unknown("There is no such seat. It may have been removed.")
        if (place := Keys(self.store).opens(key)) and (seat := self._seat(*place)):
            return seat
        raise UnknownKey("That key does not open this table. Use the link that the table printed.")

    def _seat(self, campaign: str, id: str) -> Seat | None:
        return Seating(self.store, self.campaign(campaign, even_deleted=True)).find(id)

    def start(self, setup: Setup, id: str = "") -> Campaign:
        return self._keep_open(Campaign.start(self.store, setup, Random(self._seed), id))

    def start_empty(self, rules: AnyRuleset, name: str) -> Campaign:
        return self._keep_open(Campaign.start_empty(self.store, rules, name, Random(self._seed)))

    def _keep_open(self, campaign: Campaign) -> Campaign:
        self._open[campaign.record.id] = campaign
        return campaign

    def campaign(self, id: str, even_deleted: bool = False) -> Campaign:
        if id not in self._open and (record := self.store.record(id)):
            try:
                self._open[id] = Campaign(self.store, record, Random(self._seed))
            except GameMissing as error:
                kept = f"{record.name} is kept as it was, and opens once its game is back."
                raise GameMissing(f"{kept} {error}") from None
            except (KeyError, TypeError, ValueError) as error:
                raise Unusable(f"The save of {record.name} is damaged: {error!r}.") from error
        campaign = self._open.get(id)
        if campaign is None or (campaign.record.deleted and not even_deleted):
            if id.startswith(TRIAL):
                raise Unknown("This trial is over, and nothing of it is kept.")
            raise Unknown("There is no such campaign. It may have been deleted.")
        return campaign

    def amend(self, id: str, **settings: Any) -> tuple[Record, Campaign | None]:
        """One that cannot be opened can still be renamed, or put aside."""
        try:
            campaign = self.campaign(id, even_deleted=True)
        except Unusable:
            record = self.store.record(id)
            if record is None or settings.keys() - {"name", "deleted"}:
                raise
            record = replace(record, **settings, version=record.version + 1)
            self.store.save(record)
            return record, None
        campaign.amend(**settings)
        return campaign.record, campaign

    def campaigns(self) -> Iterator[tuple[Record, Campaign | None]]:
        """The latest played first. One that is damaged must not hide the others."""
        for record in sorted(self.store.records(), key=lambda each: each.played, reverse=True):
            try:
                yield record, self.campaign(record.id, even_deleted=True)
            except Unusable:
                yield record, None
