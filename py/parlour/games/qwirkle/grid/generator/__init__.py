"""The move generator: every placement of a hand, quickly."""
