"""The entry point: the one place that installs signal handlers and exits.

Worker processes import this module again, so it imports nothing heavy at the top.
"""

import os
import sys
import threading

# By default, looking for cycles takes a fifth of the start and of a large listing.
_OBJECTS_BETWEEN_COLLECTIONS = 400_000


def main() -> None:
    if getattr(sys, "frozen", False):
        import multiprocessing

        multiprocessing.freeze_support()
    if sys.getfilesystemencoding() != "utf-8" and os.environ.get("PYTHONUTF8") != "1":
        # Under an old locale, names with umlauts could not be written, or not as the share expects them.
        os.execve(sys.executable, sys.orig_argv, {**os.environ, "PYTHONUTF8": "1"})
    _prepare_streams()
    sys.exit(_run())


def _run() -> int:
    import gc
    import logging
    import signal

    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)

    from umbenenner_application.shutdown import ShutdownManager

    logging.getLogger().addHandler(logging.NullHandler())  # until the data folder is known
    threading.excepthook = _log_uncaught
    shutdown = ShutdownManager(force_exit=os._exit)
    for name in ("SIGINT", "SIGTERM", "SIGBREAK"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), lambda number, _frame: shutdown.on_signal(number))

    from umbenenner_application.language import _
    from umbenenner_bootstrap.launcher import Launcher
    from umbenenner_cli.app import run_command_line
    from umbenenner_cli.exit_codes import ExitCode

    try:
        code = run_command_line(sys.argv[1:], Launcher(shutdown))
    except SystemExit:  # typer's answer to a closed pipe
        code = ExitCode.DOCUMENT_FAILED
    except Exception as error:
        logging.getLogger(__name__).exception(_("Unexpected error"))
        text = _("Unexpected error: {0!r}\nNo document is lost. The log in the data folder has the details.")
        print(text.format(error), file=sys.stderr)
        code = ExitCode.BUG
    code = shutdown.finish(code)
    gc.freeze()  # or the exit would search all that was loaded for cycles
    return code


def _log_uncaught(end: threading.ExceptHookArgs) -> None:
    """By default a thread's error goes only to a terminal, which a service or a window lacks."""
    import logging

    from umbenenner_application.language import _

    logging.getLogger(__name__).error(_("Unexpected error"), exc_info=end.exc_value)
    threading.__excepthook__(end)


def _prepare_streams() -> None:
    """UTF-8 also in a pipe on Windows. A windowed executable has no streams at all."""
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name) or open(os.devnull, "w")  # noqa: SIM115 (open until the process ends)
        stream.reconfigure(encoding="utf-8", errors="backslashreplace")
        setattr(sys, name, stream)
