"""Writing out a year's log, a stretch at a time, while play goes on."""

from collections.abc import Iterable

from omnitable.engine.text.log_entries import Entry
from omnitable.server.live.threads import give_way, in_thread
from omnitable.table.play.campaign import Campaign, for_all_players
from omnitable.table.seats import Seat
from omnitable.table.story.reading.export import Format, entry_as

_AT_A_TIME = 150


async def written_log(campaign: Campaign, seat: Seat | None, format: Format) -> str:
    """A seat's or, for the GM, the players'. It leaves out what is undone."""

    def written(entries: Iterable[Entry]) -> str:
        shown = entries if seat else filter(for_all_players, entries)
        return "".join(entry_as(each, format) for each in shown if not each.undone)

    reader = seat or campaign.any_seat
    if judge := campaign.judging_ahead(reader):
        await in_thread(campaign.record.id, judge)
    log, waiting = campaign.log_for(reader), written(campaign.log_of(reader, latest=0))
    parts, last = list[str](), log.last
    for first in range(1, last + 1, _AT_A_TIME):
        if not reader.borrowed:  # what it reads is noted as sent, at the step of that moment
            log = campaign.log_for(reader)
        read = log.between(first, min(last, first + _AT_A_TIME - 1))
        parts.append(written(entry for _, entry in read))
        await give_way()
    return "".join([*parts, waiting]).strip() + "\n"
