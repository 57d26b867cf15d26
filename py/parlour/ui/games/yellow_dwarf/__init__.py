"""Yellow Dwarf on the screen."""
