"""From an event to its stored facts, and from those to words."""
