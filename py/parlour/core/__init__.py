"""What every game shares: the protocol, matches, records, chance and errors."""
