"""The only code that touches the page: events, DOM patching, storage and the address bar."""
