"""What is kept or sent: saves, settings, archives and links."""
