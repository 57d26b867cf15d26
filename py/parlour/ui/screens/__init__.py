"""What fills the page at each address, and the dialogs over it."""
