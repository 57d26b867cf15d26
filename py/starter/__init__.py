"""What the browser needs before it can import anything else. It ships in Python's library."""
