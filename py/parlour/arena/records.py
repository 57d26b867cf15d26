"""The records of the arena's games, as files."""

import re
import zlib
from collections import deque
from itertools import count
from pathlib import Path
from tempfile import mkdtemp

from parlour.arena.games import Fixture, Played


class RecordFolder:
    """A record holds its seed. While that is a secret, records wait in memory, where no bot comes on them."""

    def __init__(self, folder: Path | None, secret: bool) -> None:
        self._folder, self._secret = folder, secret
        self._waiting: deque[tuple[Fixture, bytes]] = deque()

    def add(self, played: Played) -> None:
        if self._folder:
            self._waiting.append((played.game, zlib.compress(played.record)))
        if not self._secret:
            self.flush()

    def flush(self) -> None:
        while self._waiting:
            game, packed = self._waiting.popleft()
            self.write(game, zlib.decompress(packed))

    def write(self, game: Fixture, record: bytes) -> Path:
        """Write a new file, with a number at its end if the name is taken."""
        folder, stem, copies = self._folder or Path(mkdtemp(prefix="parlour-")), _stem(game), count(2)
        path = folder / f"{stem}.json"
        while True:
            try:
                with path.open("xb") as file:
                    file.write(record)
            except FileExistsError:
                path = folder / f"{stem}-{next(copies)}.json"
            else:
                return path


def _stem(game: Fixture) -> str:
    """Readable, with a checksum for what it leaves out: the options, and the bots' folders."""
    bots = "-".join(re.sub(r"\W+", "_", Path(bot).name.replace(".py", ""))[:20] for bot in game.levels)
    return f"{game.name}-{game.seed}-{bots}-{zlib.crc32(repr(game).encode()):08x}"
