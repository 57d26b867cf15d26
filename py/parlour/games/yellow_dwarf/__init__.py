"""Yellow Dwarf (Nain Jaune): runs of cards, five boxes of chips, and matches of several rounds."""

from parlour.games.yellow_dwarf.view import DwarfView

__all__ = ["DwarfView"]
