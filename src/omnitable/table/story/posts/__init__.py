"""What people post: its voices, dice and slash commands, and how it is written and stored."""
