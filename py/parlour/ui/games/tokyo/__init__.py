"""EQUALIS Tokyo on the screen."""
