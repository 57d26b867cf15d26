"""What is kept on the device: saves and settings."""
