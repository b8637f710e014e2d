"""A folder stays small enough to take in at a glance."""

from pathlib import Path

import pytest

import homegame


@pytest.mark.parametrize("package", ["night", "server"])
def test_at_most_twelve_modules_lie_directly_in_a_package_that_has_rooms(package):
    modules = sorted(path.name for path in (Path(homegame.__file__).parent / package).glob("*.py"))
    assert 0 < len(modules) <= 12, modules
