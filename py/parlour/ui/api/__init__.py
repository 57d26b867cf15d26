"""What a game's screens implement, and what they may call."""
