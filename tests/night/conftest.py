import pytest
from evening import Evening


@pytest.fixture
def evening(data_dir):
    """A table in its lobby, with nobody seated and Ann for its host."""
    with Evening(data_dir) as evening:
        yield evening


@pytest.fixture
def three(evening):
    """Ann, Bob and Cy have sat down, and it is Ann's deal."""
    evening.start("Ann", "Bob", "Cy")
    return evening
