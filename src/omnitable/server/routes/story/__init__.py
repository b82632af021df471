"""The routes of the story: posts, notes, handouts, called checks, and play by post."""
