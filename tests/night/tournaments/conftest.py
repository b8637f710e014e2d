import pytest
from contest import Contest


@pytest.fixture
def evening(data_dir):
    with Contest(data_dir) as evening:
        yield evening
