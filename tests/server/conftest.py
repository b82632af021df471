import pytest
from fastapi.testclient import TestClient
from support.firefight import FIREFIGHT

from omnitable.server.app import create_app
from omnitable.table.play.host import Host
from omnitable.table.storage.store import Store


@pytest.fixture
def gm():
    """The API, with the GM's key."""
    app = create_app(Host(Store(), "gm-key"))
    with TestClient(app, headers={"Authorization": "Bearer gm-key"}) as client:
        yield client


@pytest.fixture
def url(gm):
    return f"/api/campaigns/{gm.post('/api/campaigns', json=FIREFIGHT).json()['id']}"
