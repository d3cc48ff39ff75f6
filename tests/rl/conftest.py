import pytest

from cardkit import rl


@pytest.fixture(params=["rso_env", "rakutan_env"])
def make(request):
    """The function that makes either environment."""
    return getattr(rl, request.param)
