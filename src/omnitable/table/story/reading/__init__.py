"""The story as people read it: in pages, by search, as a file, and from where they left off."""
