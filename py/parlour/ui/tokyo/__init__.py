"""EQUALIS Tokyo on the screen: the table, the daily puzzle and the worksheet."""
