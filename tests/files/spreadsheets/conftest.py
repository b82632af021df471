import json

import pytest


@pytest.fixture
def imported(omnitable, tmp_path):
    """What `content import --json` makes of a file, with its status."""

    def run(data, game="supplement", kind="weapons", *more):
        file = tmp_path / "sheet"
        file.write_bytes(data.encode() if isinstance(data, str) else data)
        done = omnitable(
            "content", "import", file, "--rules", game, "--kind", kind, "--json", *more
        )
        return json.loads(done.out or "{}") | {"status": done.status, "err": done.err}

    return run
