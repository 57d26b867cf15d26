"""Screens in pure Python: their state, what an action does to it, and their HTML."""
