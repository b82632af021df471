"""Pictures of maps, handouts and characters."""
