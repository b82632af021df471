"""The JSON Schema of a game's packs, from which the browser draws its forms."""
