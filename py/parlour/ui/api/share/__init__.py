"""The share box, and the pictures and embeds that it leads to. Any page may use it, a game's own too."""
