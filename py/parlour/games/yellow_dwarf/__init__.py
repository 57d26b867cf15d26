"""Yellow Dwarf (Nain Jaune): runs of cards, five boxes of chips, and matches of several rounds."""
