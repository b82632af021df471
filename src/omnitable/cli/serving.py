"""`omnitable serve`."""

import errno
import gc
import socket
import webbrowser
from contextlib import closing, suppress
from pathlib import Path
from threading import Thread

import uvicorn

from omnitable.analysis.garbage_collector import seldom_collected
from omnitable.cli.output import complain
from omnitable.engine.errors import Unusable
from omnitable.server.app import CLIENT, create_app
from omnitable.server.http.addresses import link, players_addresses
from omnitable.server.live.threads import switching_often
from omnitable.server.workers import ARCHIVES, FILES
from omnitable.table.play.host import Host
from omnitable.table.prep.missing_games import missing_games
from omnitable.table.storage.data_folder import usual_folder

LONGEST_MESSAGE = 4096  # a screen sends only its key
# Windows' usual loop closes the listening socket for good if a phone drops as it is accepted.
LOOP = "asyncio:SelectorEventLoop"


def serve_table(
    port: int, data: Path | None, lan: bool, open_browser: bool, public_url: str | None = None
) -> None:
    folder = data or usual_folder()
    with _listen("0.0.0.0" if lan else "127.0.0.1", port) as listener:
        host, port = Host.in_folder(folder), listener.getsockname()[1]
        app, gm_link = create_app(host, public_url), link(f"http://127.0.0.1:{port}", host.gm_key)
        app.state.lan_port = port if lan else None
        print(f"Omnitable is running. The GM’s link:\n\n    {gm_link}\n")
        print(_for_players(players_addresses(app.state), lan))
        print(f"Campaigns are kept in {folder}. Ctrl+C stops the table.", flush=True)
        for game in missing_games(host.store):
            complain(game.text)
        if not CLIENT.is_dir():
            print("The browser client is not built. In a clone, run: python start.py", flush=True)
        if open_browser:
            # A text-mode browser does not return until it is closed.
            Thread(target=webbrowser.open, args=[gm_link], daemon=True).start()
        gc.freeze()  # what is loaded by now lasts, so no collection need walk it
        config = uvicorn.Config(app, loop=LOOP, log_level="warning", ws_max_size=LONGEST_MESSAGE)
        with (
            closing(host.store),
            seldom_collected(),
            switching_often(),
            FILES.apart(),
            ARCHIVES.apart(),
            suppress(KeyboardInterrupt),
        ):
            uvicorn.Server(config).run([listener])


def _for_players(addresses: list[str], lan: bool) -> str:
    if addresses:
        where = " or ".join(addresses)
        return f"Players reach it at {where}. Their links are under Players, in each campaign."
    if lan:
        return "This computer is on no network, so no phone can reach it yet."
    return "Only this computer can reach it. To let phones in, start it with --lan."


def _listen(address: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server((address, port))
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise Unusable(
                f"Port {port} is already in use. Omnitable may be running already; "
                "if not, choose another port with --port."
            ) from None
        raise Unusable(f"Port {port} cannot be used: {error.strerror}.") from None
    # Without this, each small answer waits about 40 ms for the last to be acknowledged.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
