import pytest
from fastapi.testclient import TestClient

from omnitable.server.app import create_app
from omnitable.table.play.host import Host
from omnitable.table.storage.store import Store


@pytest.fixture
def gm():
    app = create_app(Host(Store(), "gm-key"))
    with TestClient(app, headers={"Authorization": "Bearer gm-key"}) as client:
        yield client
