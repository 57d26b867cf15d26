"""Words, icons, widgets and other parts that know no match."""
