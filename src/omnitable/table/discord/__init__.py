"""What a campaign's Discord channel is to be sent. `server/discord/` sends it."""
