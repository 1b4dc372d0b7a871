"""Whatever ends the application, it saves first."""

import signal
import traceback
from collections.abc import Callable

from redmire.app import App
from redmire.frontends.output import complain

CRASHED, INTERRUPTED = 70, 130


def run_to_the_end(app: App, main_loop: Callable[[], None]) -> int:
    """Run the loop, close the application, and return an exit status."""
    for request in signal.Signals:
        if request.name in ("SIGTERM", "SIGHUP") and signal.getsignal(request) is not signal.SIG_IGN:
            signal.signal(request, signal.default_int_handler)
    try:
        main_loop()
    except KeyboardInterrupt:
        return INTERRUPTED
    except Exception as error:
        report = traceback.format_exc().rstrip()
        app.log_file.note(report)
        where = f"The traceback is in {app.log_file.path}" if app.log_file.working else report
        complain(f"Redmire hit an unexpected error and has to stop: {error!r}\n{where}")
        return CRASHED
    finally:
        app.close()
    return 0
