import pytest

from umbenenner_domain.naming.page.addresses import pieces_of
from umbenenner_domain.naming.page.layout import slips_of_key_words
from umbenenner_domain.naming.page.names import name_in
from umbenenner_domain.senders.legal_forms import legal_form_in
from umbenenner_domain.senders.recognition import memory_of
from umbenenner_domain.senders.spelling import name_words


@pytest.fixture(autouse=True)
def nothing_remembered():
    """A test must run the code, and not pass on what an earlier test left in a cache."""
    for remembering in (pieces_of, slips_of_key_words, name_in, legal_form_in, memory_of, name_words):
        remembering.cache_clear()
