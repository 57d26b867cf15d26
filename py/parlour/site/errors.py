"""What can go wrong on the host."""


class SiteError(Exception):
    """The site cannot be built or served. The message says why, and what to do about it."""
