"""Names, safe text, and the shape of the log, as people type and read them."""
