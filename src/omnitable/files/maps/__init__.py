"""Maps, as an encounter or a map maker's file gives them."""
