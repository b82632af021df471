"""Content: a game's own, homebrew packs, and what a document uses of them."""
