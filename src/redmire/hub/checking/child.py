"""The process that checks runs and maps: `python -m redmire.hub.checking.child LIMITS`.

It reads requests from its standard input and answers on its standard output. Both are typed data and no pickles, so a
child that a hostile file has taken over cannot run code in its parent.
"""

import os
import queue
import signal
import struct
import sys
import threading
import traceback
from contextlib import suppress
from typing import IO, TypeVar

import msgspec

from redmire.hub.checking.admission import Unrankable
from redmire.hub.checking.check import Checked, Upload, check
from redmire.hub.checking.map_check import CheckedMap, MapUpload, check_map
from redmire.hub.limits import Limits
from redmire.sim.compiling.loader import KernelLoader
from redmire.sim.worker_pool import worker_pool

MessageT = TypeVar("MessageT")

_LENGTH = struct.Struct("<I")


class CheckRequest(msgspec.Struct, frozen=True):
    """An empty one is answered as soon as the child is ready."""

    run: Upload | None = None
    map: MapUpload | None = None


class CheckAnswer(msgspec.Struct, frozen=True):
    run: Checked | None = None
    map: CheckedMap | None = None
    refusal: str = ""
    failure: str = ""


def send(pipe: IO[bytes], message: CheckRequest | CheckAnswer) -> None:
    data = msgspec.msgpack.encode(message)
    pipe.writelines((_LENGTH.pack(len(data)), data))
    pipe.flush()


def receive(pipe: IO[bytes], kind: type[MessageT]) -> MessageT:
    """Raises EOFError if the other end has gone, or does not keep to the format."""
    try:
        return msgspec.msgpack.decode(pipe.read(*_LENGTH.unpack(pipe.read(_LENGTH.size))), type=kind)
    except (struct.error, ValueError) as error:
        raise EOFError from error


def _serve(limits: Limits) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent ends this process.
    answers = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())  # What a library prints must not get among the answers.
    requests = queue.SimpleQueue[CheckRequest]()
    threading.Thread(target=_listen, args=(requests,), daemon=True).start()
    worker_pool.threads = 1  # A hub uses more cores by having more workers.
    KernelLoader().wait()
    with suppress(OSError):  # The parent has died.
        while True:
            send(answers, _answer_to(requests.get(), limits))
    os._exit(1)


def _listen(requests: queue.SimpleQueue[CheckRequest]) -> None:
    """This also ends the process with its parent, even in the middle of a check."""
    try:
        with suppress(EOFError, OSError):
            while True:
                requests.put(receive(sys.stdin.buffer, CheckRequest))
    finally:
        os._exit(1)


def _answer_to(request: CheckRequest, limits: Limits) -> CheckAnswer:
    try:
        if request.map:
            return CheckAnswer(map=check_map(request.map, limits))
        return CheckAnswer(run=check(request.run, limits) if request.run else None)
    except Unrankable as error:
        return CheckAnswer(refusal=str(error))
    except Exception:
        return CheckAnswer(failure=traceback.format_exc())


if __name__ == "__main__":
    _serve(msgspec.json.decode(sys.argv[1], type=Limits))
