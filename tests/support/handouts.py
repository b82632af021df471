"""A handout of one colour, made through the GM's test client."""

import io

from PIL import Image


def new_handout(gm, url, title, colour, headers=None):
    """Gives its route, and that of its picture."""
    file = io.BytesIO()
    Image.new("RGB", (8, 8), colour).save(file, "PNG")
    picture = gm.post("/api/pictures", content=file.getvalue(), headers=headers).json()["id"]
    made = gm.post(f"{url}/handouts", json={"title": title, "picture": picture}, headers=headers)
    return f"{url}/handouts/{made.json()['handouts'][-1]['id']}", f"/api/pictures/{picture}"
