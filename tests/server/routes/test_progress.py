from concurrent.futures import ThreadPoolExecutor
from threading import Event

from support.furnished import png

from omnitable.files.pictures import resizing


def test_a_request_tells_its_stage_while_it_is_worked_on(gm, monkeypatch):
    reached, asked, compress = Event(), Event(), resizing.as_webp

    def slowly(picture):
        reached.set()
        asked.wait(30)
        return compress(picture)

    monkeypatch.setattr(resizing, "as_webp", slowly)
    with ThreadPoolExecutor(1) as thread:
        sent = thread.submit(
            gm.post, "/api/pictures", content=png("red"), headers={"Progress": "mine"}
        )
        reached.wait(30)
        stages = [gm.get(f"/api/progress/{name}").json() for name in ("mine", "other")]
        asked.set()
    assert stages == [{"doing": "Compressing the picture", "percent": None}, None]
    assert sent.result().status_code == 200
    assert gm.get("/api/progress/mine").json() is None
