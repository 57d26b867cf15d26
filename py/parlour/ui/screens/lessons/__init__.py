"""For a teacher: setting an assignment, doing it, and collecting the results."""
