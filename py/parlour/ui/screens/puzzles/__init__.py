"""Puzzles: small things to solve, each with a verdict."""
