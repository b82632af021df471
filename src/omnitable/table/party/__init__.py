"""The roster of characters, and the party between fights."""
