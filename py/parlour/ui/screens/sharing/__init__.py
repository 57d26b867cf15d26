"""Matches that travel: links, rooms and embeds."""
