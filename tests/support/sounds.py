"""Sounds that are made on the spot."""

import wave
from io import BytesIO


def wav(period=40, frames=8000):
    """A saw tooth, one second long unless told otherwise."""
    with wave.open(file := BytesIO(), "wb") as sound:
        sound.setparams((1, 1, 8000, 0, "NONE", ""))
        sound.writeframes((bytes(range(100, 100 + period)) * frames)[:frames])
    return file.getvalue()
