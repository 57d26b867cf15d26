"""The list of a person's matches, with deleting, export and import."""
