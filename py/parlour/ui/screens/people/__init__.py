"""The people of this device: choosing, adding and changing them, and each one's page."""
