import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.chromium import launch
from tests.browser.harness import Host, Visitor

expect.set_options(timeout=15_000)


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="session")
def browser(playwright):
    with launch(playwright) as launched:
        yield launched


@pytest.fixture(scope="session")
def host(site):
    with Host(site) as running:
        yield running


@pytest.fixture
def visitor(browser, host):
    """Fails the test on any page error, console error or outside request left in `visitor.problems`."""
    visitor = Visitor(browser, host.url)
    yield visitor
    visitor.close()
    assert visitor.problems == []


@pytest.fixture
def open_page(visitor):
    return visitor.open
