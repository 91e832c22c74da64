"""What settings and history tell the naming rules."""

from umbenenner_application.workbench import Workbench
from umbenenner_domain.senders.knowledge import Knowledge


def current_knowledge(bench: Workbench) -> Knowledge:
    return Knowledge(
        today=bench.clock.now().date(),
        owner_names=bench.settings.owner_names,
        owner_ids=bench.settings.owner_ids,
        lessons=tuple(bench.senders.lessons()),
        sightings=bench.senders.sightings(),
        probable_owners=tuple(bench.senders.recurring_recipients()),
    )
