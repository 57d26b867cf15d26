"""Pictures, embeds and comments: what a position or a replay needs to go into someone else's page."""
