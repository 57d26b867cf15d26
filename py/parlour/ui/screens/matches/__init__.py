"""The list of matches, with statistics, export and import."""
