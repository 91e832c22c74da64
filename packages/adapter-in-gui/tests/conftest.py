import os

import pytest

from umbenenner_application.language import use_language

os.environ["QT_QPA_PLATFORM"] = "offscreen"


@pytest.fixture(autouse=True)
def _english():
    use_language("en")
