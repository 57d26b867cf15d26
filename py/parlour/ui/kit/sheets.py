"""The style sheet of screens that few visits open. It comes with their code, and not with the first page."""

from functools import cache
from importlib import import_module


@cache
def late_sheet() -> str:
    """For a screen's `sprites`. The build makes the module from the late sheets; a checkout has none."""
    try:
        return f"<style>{import_module('parlour.late_sheet').CSS}</style>"
    except ModuleNotFoundError:
        return ""
