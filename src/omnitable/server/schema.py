"""Prints the OpenAPI document, from which the client's types are made."""

import json

from omnitable.server.app import create_app
from omnitable.table.play.host import Host
from omnitable.table.storage.store import Store

if __name__ == "__main__":
    print(json.dumps(create_app(Host(Store(), gm_key="")).openapi()))
