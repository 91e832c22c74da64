import pytest
from command_line import CommandLine
from office import Office

from umbenenner_application.language import use_language
from umbenenner_bootstrap.wiring import open_database


@pytest.fixture(scope="session")
def empty_database(tmp_path_factory):
    database = open_database(tmp_path_factory.mktemp("database"))
    database.close()
    return database.file


@pytest.fixture
def office(tmp_path, empty_database):
    use_language("en")
    office = Office(tmp_path, empty_database)
    yield office
    office.close()


@pytest.fixture
def cli(tmp_path):
    return CommandLine(tmp_path)
