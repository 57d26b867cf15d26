"""Stepping through a finished match with the coach."""
