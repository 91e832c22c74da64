import sys

import pytest


@pytest.fixture(scope="session")
def caches():
    modules = [module for name, module in sys.modules.items() if name.startswith("umbenenner_domain.")]
    return {value for module in modules for value in vars(module).values() if hasattr(value, "cache_clear")}


@pytest.fixture(autouse=True)
def nothing_remembered(caches):
    """A test must run the code, and not pass on what an earlier test left in a cache."""
    for remembering in caches:
        remembering.cache_clear()
