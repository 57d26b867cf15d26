"""What runs on the host only: the command line, and building and serving the site."""
