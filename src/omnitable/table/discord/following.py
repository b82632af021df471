"""A channel follows its campaign's story as a watching seat would, and fills its outbox from it.

Commands do nothing for Discord. The outbox and the channel's position in the story are saved
together, afterwards, so a crash between the two loses nothing and repeats nothing.
"""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby

from omnitable.engine.errors import Refused
from omnitable.engine.text.log_entries import Entry
from omnitable.table.discord import wording
from omnitable.table.discord.channels import GM, Channel, Channels, Topic
from omnitable.table.discord.outbox import MOST_WAITING, Draft, Outbox
from omnitable.table.discord.turns import Turn, turns_now
from omnitable.table.discord.webhooks import Webhook
from omnitable.table.play.campaign import Campaign
from omnitable.table.play.seating import Seating
from omnitable.table.storage.store import Store
from omnitable.table.story.posts.post import Post
from omnitable.table.story.posts.stored import Posts
from omnitable.table.story.stream import Story, Told, onlooker


class Follower:
    def __init__(self, store: Store, campaign: Campaign) -> None:
        self._store, self._campaign, self._id = store, campaign, campaign.record.id
        self._channels, self._outbox = Channels(store), Outbox(store, self._id)
        self._posts, self._watcher = Posts(store, self._id), onlooker(campaign, "discord")

    def connect(self, webhook: Webhook) -> None:
        """What was waiting for another webhook goes to this one."""
        with self._channels.changing(self._id) as channel:
            if channel.webhook is None:
                self._skip_to_the_end(channel)
            if webhook != channel.webhook:
                self._outbox.forget_sent()
                channel.webhook, channel.halt, channel.not_before = webhook, None, 0
                channel.failing = channel.refusal = channel.last_sent = ""

    def disconnect(self) -> None:
        """The GM's choices and the players' ids are kept."""
        with self._channels.changing(self._id) as channel:
            self._outbox.clear()
            channel.webhook = None

    def choose(self, choices: Mapping[Topic, bool]) -> None:
        with self._channels.changing(self._id) as channel:
            for topic, chosen in choices.items():
                if chosen:
                    channel.topics.setdefault(topic, self._story().end)
                else:
                    channel.topics.pop(topic, None)

    def resume(self) -> None:
        with self._channels.changing(self._id) as channel:
            if channel.webhook is None or channel.halt == "gone":
                raise Refused("Paste the address of a webhook first.")
            channel.halt = None

    def test(self) -> None:
        """It takes its place in the outbox. One that is waiting already is enough."""
        draft = wording.of_test(self._campaign.record.name)
        with self._store.transaction():
            self.resume()
            if all(each.content != draft.text for each in self._outbox.first(len(self._outbox))):
                self._outbox.add([draft])

    def discard(self) -> None:
        with self._channels.changing(self._id) as channel:
            self._outbox.discard()
            self._skip_to_the_end(channel)
            channel.failing = channel.refusal = ""

    def catch_up(self) -> None:
        """Once the outbox is full, the rest stays in the story until there is room."""
        with self._store.unsynced_transaction(), self._channels.changing(self._id) as channel:
            if channel.position is None:
                self._skip_to_the_end(channel)
                return
            self._follow_edits(channel)
            room = MOST_WAITING - len(self._outbox)
            for _, group in groupby(self._story().after(channel.position), _belongs_with):
                if room <= 0:
                    return
                told = list(group)
                self._outbox.add(drafts := _drafts(channel, told))
                channel.position, room = told[-1].position, room - len(drafts)
            if room > 0:
                self._outbox.add(list(self._announce(channel)))

    def _story(self) -> Story:
        return Story(self._store, self._campaign, self._watcher)

    def _skip_to_the_end(self, channel: Channel) -> None:
        channel.position, channel.edits = self._story().end, self._posts.last_change()
        channel.announced = [each.key for each in self._turns() or ()]

    def _follow_edits(self, channel: Channel) -> None:
        since = channel.topics.get("posts")
        for number, _, post in self._posts.changed_since(self._watcher, channel.edits):
            if post.edits and since and number > since.post:
                self._outbox.rewrite(post.id, wording.of_post(post))
        channel.edits = self._posts.last_change()

    def _turns(self) -> list[Turn] | None:
        return turns_now(self._store, self._campaign, self._watcher)

    def _announce(self, channel: Channel) -> Iterator[Draft]:
        if (turns := self._turns()) is None:
            return
        old, channel.announced = channel.announced, [each.key for each in turns]
        going_on = (channel.users.get(each.seat) for each in turns if each.key in old)
        self._outbox.mention_only([user for user in going_on if user])
        new = [each for each in turns if each.key not in old and "turns" in channel.topics]
        for id in dict.fromkeys(each.seat for each in new):
            seat, user = Seating(self._store, self._campaign).find(id), channel.users.get(id)
            if seat or user:
                own = [each for each in new if each.seat == id]
                yield wording.of_turns(own, seat.name if seat else GM, user)


def _belongs_with(told: Told) -> object:
    """The entries of one command make one message, apart from its narration."""
    return told.step or told.position, told.is_talk


def _drafts(channel: Channel, told: Sequence[Told]) -> list[Draft]:
    first = told[0]
    talk = first.is_talk and _is_chosen(channel, "posts", first)
    if not (talk or (first.is_roll and _is_chosen(channel, "rolls", first))):
        return []
    if isinstance(first.what, Post):
        return wording.of_post(first.what, with_words=talk)
    entries = [each.what for each in told if isinstance(each.what, Entry)]
    return wording.of_entries(entries, first.step)


def _is_chosen(channel: Channel, topic: Topic, told: Told) -> bool:
    return topic in channel.topics and told.position > channel.topics[topic]
