"""Where `omnitable serve` asks to listen, and what it tells the GM."""

import socket

import pytest
import uvicorn

from omnitable.server.http import addresses


@pytest.fixture
def serve(omnitable, tmp_path, monkeypatch):
    """It stops as soon as it has started, and really listens on this computer alone."""
    asked, create_server = [], socket.create_server

    def listen(address):
        asked.append(address[0])
        return create_server(("127.0.0.1", 0))

    monkeypatch.setattr(socket, "create_server", listen)
    monkeypatch.setattr(uvicorn.Server, "run", lambda server, sockets: None)
    monkeypatch.setattr(addresses, "lan_addresses", lambda port: [f"http://192.168.1.20:{port}"])

    def serve(*options):
        out = omnitable("serve", "--data", tmp_path, "--no-browser", *options).out
        return asked[-1], out

    return serve


@pytest.mark.parametrize(
    ("options", "listens", "says"),
    [
        ([], "127.0.0.1", "start it with --lan"),
        (["--lan"], "0.0.0.0", "Players reach it at http://192.168.1.20:"),
        (["--public-url", "https://Table.example/"], "127.0.0.1", "at https://table.example."),
    ],
)
def test_only_lan_opens_the_table_to_the_network(serve, options, listens, says):
    address, out = serve(*options)
    assert address == listens
    assert says in out
