"""Puzzles from a seed. They use the rules and `Chance` but no bot, so a seed keeps its puzzle for ever."""
