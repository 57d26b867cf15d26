"""What the whole family is played with: tiles, lines, hands and placements."""
