import os

import pytest

from parlour.core.chance import Chance


@pytest.fixture(autouse=True)
def seeded_secrets(monkeypatch):
    """Deals, keys and the names of devices are the same in every run."""
    chance = Chance("secrets")
    monkeypatch.setattr(os, "urandom", lambda size: bytes(chance.below(256) for _ in range(size)))
