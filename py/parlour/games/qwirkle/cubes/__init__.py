"""Qwirkle Cubes: open hands, and a re-roll in place of trading."""
