"""What to read next."""

from collections.abc import Sequence

from umbenenner_domain.naming.result import Naming
from umbenenner_domain.reading import More, Part, Reading


def next_to_read(reading: Reading, naming: Naming, done: Sequence[More]) -> More | None:
    wanted = [More(page.number, Part.REST) for page in reading.pages if page.partial]
    wanted.append(More(min(2, reading.page_count), Part.TEXT))
    return next((more for more in wanted if naming.reasons and more not in done), None)
