"""Building and serving the site. It runs on the host only."""
