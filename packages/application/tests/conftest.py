import pytest
from fake_office import Office

from umbenenner_application.language import use_language


@pytest.fixture(autouse=True)
def _english():
    use_language("en")


@pytest.fixture
def office():
    return Office()
