"""Settings that apply without a restart, file events, and the pulse of the desktop app's scheduler."""

from pathlib import Path
from types import SimpleNamespace

import pytest
from scheduling_fakes import NOON, MemoryLock, Rig, at, summary

from umbenenner_application.errors import UsageError
from umbenenner_application.scheduling.ports import WatchedFolder
from umbenenner_application.scheduling.pulse import Pulse
from umbenenner_application.scheduling.status import SchedulerState
from umbenenner_application.settings.checking import read
from umbenenner_application.settings.keys import KEYS, Settings
from umbenenner_application.shell.startup import StartupUseCase
from umbenenner_application.shell.ticks import Ticks


class App:
    """Is also the runs, their observer and the heartbeat."""

    def __init__(self, **values):
        self.built, self.ran_with, self.heard, self.pulses, self.folder_lock = 0, [], [], [], MemoryLock([])
        clock = SimpleNamespace(now=lambda: self.rig.clock.now())
        ticks = Ticks(clock, "closing", {"data": self}.__getitem__, lambda path: Path("/nas") / path)
        self.rig = rig = Rig(ready=False, witness=ticks)
        self.control = rig.control
        rig.file.values |= {"target.folder": "out"} | {key.replace("_", "."): text for key, text in values.items()}
        self.startup = StartupUseCase(rig.control, self._build, ticks.trigger_for)
        self.startup.execute(self)

    def _build(self):
        settings = read(Settings, self.rig.file.entries(), self.rig.file.path)
        self.built += 1

        def execute(request, observer, cancel):
            assert (request.unattended, cancel) == (True, "closing")
            self.ran_with.append(settings.filing_mode)
            observer.begin(2)
            for entry in "ab":
                self.rig.clock.sleep(6)
                observer.advance(entry)
            return summary(filed=2)

        return SimpleNamespace(settings=settings, data_folder="data", runs=SimpleNamespace(execute=execute))

    def begin(self, total):
        self.heard.append(total)

    advance = begin

    def lock(self, source, target):
        assert (source, target) == (Path("/nas/in"), Path("/nas/out"))
        return self.folder_lock

    def write(self, pulse):
        self.pulses.append(pulse)

    def tick_once(self):
        self.control.start()
        self.rig.timer.tick()
        self.control.stop()


def test_the_structural_keys_are_those_of_the_specification():
    structural = {name for name, key in KEYS.items() if key.structural}
    assert structural == {"data.folder", "source.folder", "ai.provider", "ai.base.url", "ai.api.key"}


def test_saved_settings_are_in_force_at_once_and_nothing_else_builds_a_context():
    app = App()
    app.control.set_interval("60")
    app.tick_once()
    app.control.save_settings({"filing.mode": "move"})
    assert (app.startup.context.settings.filing_mode, app.rig.status.restart_required) == ("move", False)
    app.tick_once()
    assert (app.ran_with, app.built) == (["copy", "move"], 2)


def test_beside_a_structural_change_nothing_is_put_in_force():
    app = App()
    app.control.save_settings({"filing.mode": "move", "source.folder": "other"})
    assert (app.built, app.rig.status.restart_required) == (1, True)
    app.control.save_settings({"source.folder": "in"})
    assert (app.startup.context.settings.filing_mode, app.rig.status.restart_required) == ("move", False)


def test_an_edit_from_outside_waits_for_the_lock_and_is_in_force_before_the_next_start():
    app = App()
    app.control.start()
    app.rig.file.values["filing.mode"] = "move"
    app.control.refresh()
    app.rig.timer.tick()
    assert (app.ran_with, app.built) == (["copy"], 1)
    app.control.stop()
    assert app.built == 2
    app.rig.file.values["filing.mode"] = "copy"
    with app.control.manual_run():
        assert app.startup.context.settings.filing_mode == "copy"
        app.rig.file.values["filing.mode"] = "move"
    assert app.built == 4


def test_a_mistake_from_outside_blocks_every_start_until_it_is_mended():
    app = App()
    app.rig.file.values["filing.mode"] = "burn"
    for refused in (app.control.start, app.control.manual_run().__enter__):
        with pytest.raises(UsageError, match="Allowed: copy, move"):
            refused()
    app.control.save_settings({"filing.mode": None})
    assert (app.rig.status.unusable_settings, app.built) == (None, 1)


def test_a_target_that_is_chosen_later_lets_the_scheduler_start():
    app = App(target_folder="")
    assert app.rig.status.obstacle
    app.control.save_settings({"target.folder": "out"})
    app.tick_once()
    assert app.ran_with == ["copy"]


def test_one_folder_for_inbox_and_target_keeps_the_scheduler_from_starting_in_copy_mode():
    assert "same folder" in App(target_folder="out/../in").rig.status.obstacle
    assert App(target_folder="in", filing_mode="move").rig.status.obstacle is None


def test_a_second_window_takes_over_the_runs_and_starts_nothing():
    app, heard = App(), []
    app.control.save_settings({"scheduler.enabled": "true"})
    assert app.startup.execute(SimpleNamespace(begin=heard.append, advance=heard.append)) is None
    assert (app.rig.status.state, app.built) == (SchedulerState.STOPPED, 1)
    app.tick_once()
    assert (heard, app.heard) == ([0, 2, "a", "b"], [])


@pytest.mark.parametrize(("at_once", "watched"), [("", ()), ("true", (WatchedFolder(Path("in"), True),))])
def test_file_events_are_listened_to_only_where_the_user_asks(at_once, watched):
    app = App(scheduler_at_once=at_once, source_recursive="true")
    app.control.start()
    assert app.rig.timer.config.watched == watched


def test_the_scheduler_is_alive_from_its_first_tick_to_its_stop():
    app = App(scheduler_interval_seconds="45")
    app.control.start()
    app.rig.timer.tick()
    first = Path("/nas/in"), Path("/nas/out"), 45, NOON
    assert app.pulses == [Pulse(*first, NOON), Pulse(*first, at(12)), Pulse(*first, at(12), at(12), at(12))]
    app.rig.timer.tick()
    assert (app.folder_lock.held, app.pulses[-1].started_at) == (True, NOON)
    app.control.stop()
    assert not app.folder_lock.held
    app.folder_lock.held_elsewhere = True
    app.tick_once()
    assert (len(app.ran_with), app.pulses[-1].started_at) == (3, at(24))
