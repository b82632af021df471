"""A table whose requests to Discord go to the stand-in, which keeps its channel in a file."""

import json
import shutil
import sys
from pathlib import Path

import uvicorn
from browser.server import Table, installed
from support.discord import Discord, rate_limited

from omnitable.server.app import create_app
from omnitable.table.play.host import Host

TESTS = Path(__file__).parents[1]


class Channel:
    """The files by which a test and the stand-in talk, across a restart."""

    def __init__(self, folder):
        self._kept = folder / "discord.json"
        self.limited = folder / "discord-limited"  # while it exists, every request meets a 429
        self.deleted = folder / "discord-deleted"

    def read(self):
        if self._kept.exists():
            return json.loads(self._kept.read_text())
        return {"messages": [], "statuses": []}

    def write(self, messages, statuses):
        draft = self._kept.with_suffix(".new")
        draft.write_text(json.dumps({"messages": messages, "statuses": statuses}))
        draft.replace(self._kept)


class DiscordTable(Table):
    def __init__(self, folder):
        super().__init__(folder)
        self.channel = Channel(folder)

    def command(self):
        python = installed() and shutil.which("python", path=installed().parent)
        run = f"import sys; sys.path.append(sys.argv[1]); import {__name__} as it; it.serve()"
        return [python or sys.executable, "-c", run, TESTS, str(self.port), self.data]


class LastingDiscord(Discord):
    def __init__(self, channel):
        super().__init__(limit=5, window=0.5)
        self._channel, kept = channel, channel.read()
        self.messages = kept["messages"]
        self.requests = [(None, None, status) for status in kept["statuses"]]

    async def handle_async_request(self, request):
        if self._channel.limited.exists():
            self.next_answers.append(rate_limited(1))
        if self._channel.deleted.exists():
            self.webhooks.clear()
        response = await super().handle_async_request(request)
        self._channel.write(self.messages, self.statuses)
        return response


def serve():
    port, data = int(sys.argv[2]), Path(sys.argv[3])
    app = create_app(Host.in_folder(data), discord_transport=LastingDiscord(Channel(data.parent)))
    uvicorn.run(app, port=port, log_level="warning")
