"""The app in this process for tests of the API, and one server and one browser for the pages."""

import pytest
from fastapi.testclient import TestClient
from playwright.sync_api import sync_playwright

from cardkit.web import create_app
from tests.browser import FLAGS, chromium
from tests.web.driving import Screen, new_page, running_server


@pytest.fixture(scope="package", autouse=True)
def _data_folder(tmp_path_factory):
    """No test may touch the developer's own data."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_DATA_HOME", str(tmp_path_factory.mktemp("data")))
        yield


@pytest.fixture(scope="package")
def client():
    with TestClient(create_app(), base_url="http://localhost") as client:
        yield client


@pytest.fixture(scope="package")
def server():
    """The address of a `cardkit serve`."""
    with running_server() as (_, address):
        yield address


@pytest.fixture(scope="package")
def browser():
    path = chromium()
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=FLAGS)


@pytest.fixture(params=[Screen("desktop", "en"), Screen("phone", "ja")], ids=str)
def screen(request):
    """Two screens cover both sizes and both languages. `screen.say` words a message."""
    return request.param


@pytest.fixture
def open_page(browser, server):
    """Open a page with its own storage. An error in its console fails the test."""
    pages, errors = [], []

    def open_page(screen, **options):
        pages.append(new_page(browser, server, screen, errors, **options))
        return pages[-1]

    yield open_page
    for page in pages:
        page.context.close()
    assert errors == []


@pytest.fixture
def page(open_page, screen):
    return open_page(screen)
