"""PyScript runs this once micropip has installed the parlour wheel."""

from parlour.browser.page import start

start()
