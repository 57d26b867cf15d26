"""What the site says before Python has started. The build writes it into the pages in every language."""

from parlour.ui.kit.i18n import _


def guard() -> dict[str, str]:
    return {
        "loading": _("Setting the table…"),
        "slow": _("This is taking longer than usual. The connection may be slow."),
        "download": _("Parlour could not be downloaded. Check your connection and try again."),
        "failed": _("Parlour could not start. Your saved matches are safe."),
        "browser": _(
            "Parlour needs Safari 16.4, Chrome 112, Firefox 121 or newer, with WebAssembly switched on."
        ),
        "memory": _("There is not enough memory to start Parlour. Close some tabs or apps and try again."),
        "host": _("The site’s host sends a file as the wrong type. Its owner can put that right."),
        "file": _(
            "Parlour cannot run from a file. Put this folder on a web host, or run the command: parlour"
        ),
        "back": _("Back to the lobby"),
        "retry": _("Try again"),
    }


def poster() -> dict[str, str]:
    return {
        "play": _("Play"),
        "note": _("Loads when you press Play"),
        "open": _("Open"),
        "back": _("One move back"),
        "on": _("One move on"),
        "step": _("Position in the match"),
        "damaged": _("The picture in this address is damaged."),
    }
