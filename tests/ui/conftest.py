import pytest

from parlour.ui import i18n


@pytest.fixture(autouse=True)
def english():
    """The language is one for the whole page, so a test that changes it must not leave it changed."""
    with i18n.speaking("en"):
        yield
