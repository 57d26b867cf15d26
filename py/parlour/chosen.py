"""What the site's owner chose. A build ships this module with the owner's values in place of these."""

TITLE = "Parlour"
GAMES: tuple[str, ...] = ()
"""Empty for all of them."""
