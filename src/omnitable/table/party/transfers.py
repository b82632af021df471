"""Things change hands: between members, the stash and the fallen. Nothing is made or lost."""

from collections.abc import Sequence
from functools import partial

from omnitable.engine.content.models import MOST_BELONGINGS
from omnitable.engine.errors import Refused
from omnitable.engine.play import AnyPlay
from omnitable.engine.state.fight import AnyCreature
from omnitable.files.packs.catalogue import MOST_CARRIED, catalogue_of, look_up
from omnitable.files.sheets.editor import creator_of
from omnitable.table.characters.from_ready_made import as_character
from omnitable.table.characters.gifts import Gift, Modded, purse
from omnitable.table.characters.in_campaign import fighting_sheet, is_current, put_in_place
from omnitable.table.characters.loot import Loot, require_supplies
from omnitable.table.characters.store import Saved
from omnitable.table.party.bodies import bodies
from omnitable.table.party.carrying import carried, reequipped, with_goods
from omnitable.table.party.changes import PartyChanges
from omnitable.table.party.found_weapons import catalogued
from omnitable.table.scenes.party import Placed, everyone, within
from omnitable.table.scenes.play import CampaignPlay
from omnitable.table.scenes.stash import (
    NOTHING,
    STASH,
    Goods,
    LooseWeapon,
    Wanted,
    require_capacity,
    require_stash_capacity,
)
from omnitable.table.seats import Seat
from omnitable.table.secrecy.player_view import Forbidden


def why_not_free(member: Placed) -> str | None:
    """Why its player cannot have it give or take anything now. The GM always can."""
    place, creature = member
    if member.benched:
        return f"{creature.name} is sitting out."
    if not place.exploring:
        return "Things change hands only once the fight has ended."
    return None if place.rules.conscious(creature) else f"{creature.name} is down."


class Transfers(PartyChanges):
    """A member is named by its id, and the stash by None."""

    def move(self, seat: Seat | None, giver: str | None, taker: str | None, wanted: Wanted) -> None:
        if giver == taker:
            raise Refused("Say who gives it and who gets it. They cannot be the same.")
        source, target = self._member(seat, giver), self._member(seat, taker)
        if seat:
            _require_own(seat, source or target)
            if source and target and source.place.id != target.place.id:
                raise Refused(f"{target.creature.name} is not here. Leave it in the stash.")
            if source and target and target.dead:
                raise Refused(f"{target.creature.name} is dead.")

        def hand_over(play: CampaignPlay) -> None:
            goods = self._take(play, source, wanted)
            if goods == NOTHING:
                raise Refused("There is nothing to move.")
            ends = {role: each for role, each in (("giver", source), ("taker", target)) if each}
            for place in dict.fromkeys(each.place.id for each in ends.values()):
                with within(play, place) as there:
                    there.note(
                        _MOVES[bool(source), bool(target)],
                        "note",
                        things=goods.in_words(self._rules),
                        for_gm=any(each.creature.hidden for each in ends.values()),
                        **{role: each.creature.name for role, each in ends.items()},
                    )
            self._put(play, target, goods)

        self._step("moving things", hand_over, by_gm=seat is None)

    def loot(
        self, seat: Seat | None, ids: Sequence[str], taker: str | None, wanted: Wanted | None
    ) -> None:
        """From the fallen on the table: what is wanted of each or, with none, all that is left."""
        self._campaign.require_at_table(seat)
        fight, target = self._campaign.settled, self._member(seat, taker)
        if not fight.exploring:
            raise Refused("The fallen can be looted once the fight has ended.")
        if seat:
            own = (Placed(fight, fight.creatures[id]) for id in seat.at(fight).combatants)
            looter = target or min(own, key=lambda each: bool(why_not_free(each)), default=None)
            _require_own(seat, looter)
            if target and target.place.id != fight.id:
                raise Refused(f"{target.creature.name} is not here.")
        fallen = bodies(fight, seat)
        if set(ids) - fallen.keys():
            raise Refused("There is no such body here.")
        if target and target.place.id == fight.id and target.creature.id in ids:
            raise Refused(f"{target.creature.name} has it already.")

        def search(play: CampaignPlay) -> None:
            found, who = NOTHING, target.creature.name if target else ""
            for id in dict.fromkeys(ids):
                goods = self._take(play, Placed(fight, fallen[id]), wanted, fallen=True)
                if goods != NOTHING:
                    play.note(
                        _LOOTED[bool(target)],
                        taker=who,
                        things=goods.in_words(self._rules),
                        body=play.fight.creatures[id],
                        milestone="loot",
                        for_gm=bool(target and target.creature.hidden),
                    )
                found = found.plus(goods)
            if found == NOTHING:
                raise Refused("There is nothing left to take.")
            self._put(play, target, found)

        self._step("looting", search, by_gm=seat is None)

    def stock(self, loot: Loot) -> None:
        """The GM adds to the stash, or takes from it."""
        rules, known = self._rules, catalogue_of(self._rules).weapons
        require_supplies(rules, loot.supplies)
        weapons = (look_up(name, known, "weapon") for name in loot.weapons)
        more = Goods(
            max(0, loot.credits),
            {key: n for key, n in loot.supplies.items() if n > 0},
            {str(key): LooseWeapon(each, each) for key, each in enumerate(weapons)},
            tuple(loot.belongings),
        )
        fewer = {key: -n for key, n in loot.supplies.items() if n < 0}
        wanted = Wanted(max(0, -loot.credits), fewer, tuple(loot.dropped), tuple(loot.taken))

        def change(play: CampaignPlay) -> None:
            less = self._take(play, None, wanted)
            if more == less == NOTHING:
                raise Refused("There is nothing to add or take.")
            for does, goods in (("puts {things} in", more), ("takes {things} from", less)):
                if goods != NOTHING:
                    with within(play, play.state.followed) as there:
                        things, mark = goods.in_words(rules), "loot" if goods is more else None
                        there.note(f"The GM {does} the stash.", things=things, milestone=mark)
            self._put(play, None, more)

        self._step("a change to the stash", change)

    def _member(self, seat: Seat | None, id: str | None) -> Placed | None:
        if id is None:
            return None
        found = everyone(self._campaign.state).get(id)
        if found is None or (seat and found.creature.hidden and not _plays(seat, found)):
            raise Refused(f'There is no "{id}" in the party.')
        return found

    def _take(
        self, play: CampaignPlay, source: Placed | None, wanted: Wanted | None, fallen: bool = False
    ) -> Goods:
        if source is None:
            goods = play.state.stash.part(wanted or Wanted(), self._rules, STASH)
            play.state.stash = play.state.stash.minus(goods)
            return goods
        with within(play, source.place.id) as there:
            creature = there.fight.creatures[source.creature.id]
            saved = self._keeper(there, creature, adopting=not fallen and _on_sheet(wanted))
            goods = carried(self._rules, creature)
            if wanted:
                goods = goods.part(wanted, self._rules, creature.name)
            owned = self._still_owned(saved, goods) if saved else goods
            if wanted and owned != goods:
                raise Refused(
                    f"{creature.name}’s sheet in the builder does not have that. Use the new "
                    "sheet, or ask the GM."
                )
            self._change(there, creature, saved, lost=owned, settling=not fallen)
        return owned

    def _put(self, play: CampaignPlay, target: Placed | None, goods: Goods) -> None:
        if target is None:
            play.state.stash = play.state.stash.plus(goods)
            require_stash_capacity(play.state.stash)
            return
        with within(play, target.place.id) as there:
            creature = there.fight.creatures[target.creature.id]
            saved = self._keeper(there, creature, adopting=_on_sheet(goods))
            has = carried(self._rules, creature)
            built_in = len(creature.sheet.weapons) - len(has.weapons)
            if saved:
                credits = max(has.credits, purse(self._rules, saved.character.choices))
                has = has._replace(credits=credits)
            require_capacity(
                has.plus(goods), creature.name, MOST_CARRIED - built_in, MOST_BELONGINGS
            )
            # One who could join the roster later, by a level, must still be able to.
            if goods.weapons and (saved or as_character(self._rules, creature)):
                listed = partial(catalogued, self._store, there.fight)
                weapons = {key: listed(each) for key, each in goods.weapons.items()}
                goods = goods._replace(weapons=weapons)
            self._change(there, creature, saved, gained=goods)

    def _keeper(self, play: AnyPlay, creature: AnyCreature, adopting: bool) -> Saved | None:
        """A game's builder works out load and prices, which a bare sheet could not."""
        saved = self.character(play.fight, creature)
        if adopting and self._rules.creator and not saved:
            return self._adopt(play.fight, creature)
        return saved

    def _still_owned(self, saved: Saved, goods: Goods) -> Goods:
        """Without what its player has sold or spent since its sheet came to the table."""
        creator, choices = creator_of(self._rules), Gift().on(self._rules, saved.character.choices)
        weapons = {}
        for key, each in goods.weapons.items():
            id, mods = _modded(each)
            if mods in creator.mods_on_each(choices, id):
                weapons[key], choices = each, creator.handed_over(choices, id, mods)
        credits = min(goods.credits, max(0, purse(self._rules, saved.character.choices)))
        return goods._replace(credits=credits, weapons=weapons)

    def _change(
        self,
        play: AnyPlay,
        creature: AnyCreature,
        saved: Saved | None,
        lost: Goods = NOTHING,
        gained: Goods = NOTHING,
        settling: bool = True,
    ) -> None:
        sheet = creature.sheet
        if _on_sheet(lost) or _on_sheet(gained):
            sheet = with_goods(sheet, lost, gained)
            if saved:
                current = is_current(creature, saved)
                revised = self._give(saved, _as_gift(lost, gained))
                # Edits that its player has not brought to the table do not come with it.
                own = {"id": saved.id}
                sheet = fighting_sheet(revised) if current else sheet.model_copy(update=own)
        new = reequipped(play.fight, creature, sheet, lost, gained)
        if settling:
            put_in_place(play, new)
        else:
            play.fight.creatures[new.id] = new


# By whether a member gives, and whether one takes.
_MOVES = {
    (True, True): "{giver} gives {things} to {taker}.",
    (True, False): "{giver} puts {things} in the stash.",
    (False, True): "{taker} takes {things} from the stash.",
}
_LOOTED = {
    True: "{taker} takes {things} from {body}.",
    False: "The party takes {things} from {body} for the stash.",
}


def _plays(seat: Seat, member: Placed) -> bool:
    return member.creature.id in seat.at(member.place).combatants


def _require_own(seat: Seat, member: Placed | None) -> None:
    if member is None:
        raise Forbidden("You play nobody here.")
    if not _plays(seat, member):
        raise Forbidden(f"{member.creature.name} is not yours to command.")
    if reason := why_not_free(member):
        raise Refused(reason)


def _on_sheet(goods: Goods | Wanted | None) -> bool:
    """Supplies are the creature's own values, and all else is on its sheet."""
    return bool(goods and (goods.credits or goods.weapons or goods.belongings))


def _modded(loose: LooseWeapon) -> Modded:
    return loose.weapon.id, loose.weapon.mod_ids


def _as_gift(lost: Goods, gained: Goods) -> Gift:
    return Gift(
        credits=gained.credits - lost.credits,
        belongings=gained.belongings,
        taken=lost.belongings,
        received=[*map(_modded, gained.weapons.values())],
        handed_over=[*map(_modded, lost.weapons.values())],
    )
