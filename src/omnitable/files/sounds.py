"""Sound files, told by what is in them. They are kept as they come."""

from codecs import BOM_UTF16_LE
from io import BytesIO

from tinytag import TinyTag, TinyTagException

from omnitable.engine.errors import Unusable

LARGEST_SOUND = 20_000_000  # bytes

# By the ending under which each is kept. A sound is served as one of these, and as nothing else.
MEDIA_TYPES = {
    "mp3": "audio/mpeg",
    "m4a": "audio/mp4",
    "ogg": "audio/ogg",
    "flac": "audio/flac",
    "wav": "audio/wav",
}


def ending_for(sound: bytes) -> str:
    """Refuses what is not a sound, has no length, or is of a kind that browsers do not play."""
    try:
        found = TinyTag.get(file_obj=BytesIO(sound), tags=False)
    except TinyTagException:
        found = None
    is_text = sound.startswith(BOM_UTF16_LE)  # which would pass for MPEG layer 1
    if found and found.duration and found.samplerate and not is_text:
        for ending, media_type in MEDIA_TYPES.items():
            if (found.mime_type or "").partition(";")[0] == media_type:
                return ending
    raise Unusable("It is not an MP3, M4A, Ogg, FLAC or WAV file with sound in it.")
