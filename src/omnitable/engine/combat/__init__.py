"""What goes on in every game's fights: durations, arrivals, victory and what the party knows."""
