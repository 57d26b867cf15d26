"""The table for Qwirkle Cards."""
