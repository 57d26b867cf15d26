"""The base game's rules, and what each variant changes."""
