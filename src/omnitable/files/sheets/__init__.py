"""A creature's sheet, laid out to be read and edited key by key."""
