"""Matches that travel: links and embeds."""
