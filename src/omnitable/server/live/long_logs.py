"""Reading a year's log while play goes on."""

from starlette.concurrency import run_in_threadpool

from omnitable.engine.text.log_entries import Entry
from omnitable.server.live.threads import give_way, in_thread
from omnitable.table.play.campaign import Campaign
from omnitable.table.seats import Seat

_AT_A_TIME = 150


async def whole_log(campaign: Campaign, seat: Seat | None) -> list[Entry]:
    """A seat's or, for the GM, the players'."""
    if seat is None:
        return await run_in_threadpool(campaign.for_a_long_read().log, False)
    if seat.borrowed:
        return await run_in_threadpool(campaign.for_a_long_read().log_of, seat)
    # What a seat reads is noted as sent, and only the loop may do that.
    if judge := campaign.judging_ahead(seat):
        await in_thread(campaign.record.id, judge)
    last, pages = campaign.log_for(seat).last, [campaign.log_of(seat, _AT_A_TIME)]
    for end in range(last - _AT_A_TIME, 0, -_AT_A_TIME):
        await give_way()
        read = campaign.log_for(seat).between(max(1, end - _AT_A_TIME + 1), end)
        pages.append([entry for _, entry in read])
    return [entry for page in reversed(pages) for entry in page]
