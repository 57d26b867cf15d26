"""The bots and the coach, for every variant on the grid. `tactics.choosing` is the way in."""
