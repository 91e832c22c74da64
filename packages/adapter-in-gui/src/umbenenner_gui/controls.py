"""What is enabled, and why not. It needs no window."""

from dataclasses import dataclass

from umbenenner_application.language import _
from umbenenner_application.scheduling.status import RUNNING, SchedulerState, SchedulerStatus
from umbenenner_gui.wording import plain

TICKING = (SchedulerState.RUNNING_BATCH_ACTIVE, SchedulerState.STOPPING_BATCH_ACTIVE)


@dataclass(frozen=True, slots=True)
class AppState:
    """`running` and `switching` are set at the click, before the scheduler's status can know of it.

    `revising` says that filed documents are being renamed or taken back.
    """

    status: SchedulerStatus
    opening: bool = False
    dirty: bool = False
    running: bool = False
    switching: bool = False
    revising: bool = False
    repaired: bool = False


@dataclass(frozen=True, slots=True)
class Controls:
    """Each is None where the control is enabled, and else the reason, ready to show."""

    manual_run: str | None
    scheduler_start: str | None
    autostart_retry: str | None
    scheduler_stop: str | None
    interval: str | None
    revise: str | None
    configuration_locked: bool
    restart_needed: bool
    may_close: bool


def controls_for(state: AppState) -> Controls:
    status = state.status
    active = state.switching or status.state is not SchedulerState.STOPPED
    running = state.running or status.manual_run_active
    ticking = status.state in TICKING

    unready = _if(state.opening, _("The application is still starting.")) or _if(
        not status.ready, _("The application is not ready to run. Please correct the configuration and restart.")
    )
    outdated = _if(status.restart_required, _("The settings have changed. Restart the application to use them."))
    outdated = outdated or (status.unusable_settings and plain(status.unusable_settings))
    wait = _("A run is active. Please wait until it has ended.")
    busy = _if(running or state.revising, wait)
    dirty = _if(state.dirty, _("Please save the configuration or discard the changes."))
    stopping = _if(status.state is SchedulerState.STOPPING_BATCH_ACTIVE, wait)
    retry = unready or stopping or _if(active, _("The scheduler is active already.")) or busy or dirty or outdated
    autopilot = _if(active, _("Manual runs are not possible while the scheduler is active."))
    return Controls(
        manual_run=unready or autopilot or busy or outdated,
        scheduler_start=retry or status.settings_error or (status.obstacle and plain(status.obstacle)),
        autostart_retry=retry,
        scheduler_stop=_if(state.switching or status.state not in RUNNING, _("The scheduler is not running.")),
        interval=_if(active, _("Stop the scheduler to change this.")) or _if(running, wait) or dirty,
        revise=unready or busy or _if(ticking, wait),
        configuration_locked=active or running,
        restart_needed=status.restart_required or state.repaired,
        may_close=not (active or running or state.revising),
    )


def indicator(status: SchedulerStatus) -> tuple[str, str]:
    """The scheduler's state in words, and its tone."""
    return {
        SchedulerState.STOPPED: (_("○ Stopped"), "quiet"),
        SchedulerState.STARTING: (_("◌ Starting …"), "info"),
        SchedulerState.RUNNING_IDLE: (_("● Active"), "warning" if status.last_error else "good"),
        SchedulerState.RUNNING_BATCH_ACTIVE: (_("● Active – run in progress"), "info"),
        SchedulerState.STOPPING_BATCH_ACTIVE: (_("○ Stopped – the current run is still going"), "warning"),
    }[status.state]


def _if(condition: bool, reason: str) -> str | None:
    return reason if condition else None
