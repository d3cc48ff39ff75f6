import httpx2
import pytest
from fastapi.testclient import TestClient

from cardkit.web import create_app


@pytest.fixture
def http(server):
    """A client of the server that the pages use."""
    with httpx2.Client(base_url=server, timeout=60) as http:
        yield http


@pytest.fixture
def start_app(tmp_path):
    """Start an app on this test's own data folder."""
    return lambda **options: TestClient(
        create_app(data=tmp_path, **options), base_url="http://localhost"
    )
