"""Our own drawings, as SVG text. None of it holds words, so it serves every language and the lobby."""
