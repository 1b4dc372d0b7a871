"""Whatever ends the application, it saves first."""

import traceback
from collections.abc import Callable

from redmire.app import App
from redmire.frontends.output import complain
from redmire.frontends.signals import Signals

CRASHED, INTERRUPTED = 70, 130


def run_to_the_end(app: App, signals: Signals, main_loop: Callable[[], None]) -> int:
    """Run the loop, close the application, and return an exit status."""
    app.console.interrupt_when(signals.pending)
    status = CRASHED
    try:
        main_loop()
        status = INTERRUPTED if signals.ending else 0
    except InterruptedError:
        status = INTERRUPTED
    except KeyboardInterrupt:
        # It may have landed inside a tick, so the run is left as its journal has it.
        app.game.session.abandon()
        status = INTERRUPTED
    except Exception as error:
        report = traceback.format_exc().rstrip()
        app.log_file.note(report)
        where = f"The traceback is in {app.log_file.path}" if app.log_file.working else report
        complain(f"Redmire hit an unexpected error and has to stop: {error!r}\n{where}")
    finally:
        signals.ignore_further()
        app.close(cut_off=status != 0)
    return status
