"""The decorators that compile kernels, each for exactly the types in its annotations.

One signature a function keeps the compile short and the arithmetic the same for every caller. Kernels allocate
nothing and pass records by pointer, so Numba's reference counting is switched off.

That switch and the class that `_Helper` extends have no public equal, so pyproject.toml bounds Numba's version.
"""

import gc
from collections.abc import Callable, Iterable
from typing import Any, TypeVar, cast, get_args, get_origin, get_type_hints

import numba
from llvmlite import ir
from numba.core import event
from numba.core.registry import CPUDispatcher

from redmire.sim.compiling import loader
from redmire.sim.compiling.kernel_cache import CacheEntry, is_writable
from redmire.sim.compiling.loader import quitting

Function = TypeVar("Function", bound=Callable[..., Any])

OPTIONS = {"nopython": True, "_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}
SCALARS = {float: numba.float64, int: numba.int64, bool: numba.boolean}


class _StopWhenQuitting(event.Listener):  # type: ignore[misc]
    def on_start(self, _: object) -> None:
        if quitting.is_set():
            raise InterruptedError("the game is quitting")

    def on_end(self, _: object) -> None:
        """Numba requires it."""


class _Helper(CPUDispatcher):  # type: ignore[misc]
    """Compiles when a caller first needs it, so that loading the callers from the cache costs nothing here."""

    def get_call_template(self, args: Any, kws: Any) -> Any:
        if not self.signatures:
            self.compile(_signature(self.py_func))
            self.disable_compile()
        return super().get_call_template(args, kws)


def helper(function: Function) -> Function:
    """A function that only other kernels call."""
    return cast(Function, _Helper(function, targetoptions={**OPTIONS, "no_cpython_wrapper": True}))


def inlined(function: Function) -> Function:
    """A helper of the loops over every creature, where a call would cost more than its work."""
    options = {**OPTIONS, "no_cpython_wrapper": True, "forceinline": True}
    return cast(Function, _Helper(function, targetoptions=options))


def shared_kernel(function: Function) -> Function:
    """A kernel that lets go of the GIL, for a `WorkerPool`."""
    return kernel(function, nogil=True)


def kernel(function: Function, **options: bool) -> Function:
    """A function that Python calls. It is compiled, or loaded from the cache, right here."""
    if loader.half not in (None, function.__name__ in loader.FIRST_HALF):
        return function
    entry, usual = CacheEntry.from_function(function, ""), numba.config.CACHE_LOCATOR_CLASSES
    numba.config.CACHE_LOCATOR_CLASSES = f"{CacheEntry.__module__}.{CacheEntry.__name__}"
    dispatcher = numba.jit(cache=entry.is_sealed() or (is_writable() and entry.clear()), **OPTIONS, **options)(function)
    numba.config.CACHE_LOCATOR_CLASSES = usual
    gc.disable()  # compiling makes very many objects, and collecting them only slows it
    try:
        dispatcher.compile(_signature(function))
    except OSError:
        if not dispatcher.signatures:  # else it has compiled, and only could not be kept
            raise
    finally:
        gc.enable()
    if dispatcher.stats.cache_misses:
        entry.seal()
    dispatcher.disable_compile()
    return cast(Function, dispatcher)


def _fetch(builder: Any, address: Any, offsets: Iterable[int]) -> None:
    word, pointer = ir.IntType(32), builder.bitcast(address, ir.IntType(8).as_pointer())
    kind = ir.FunctionType(ir.VoidType(), [pointer.type, word, word, word])
    fetch = builder.module.declare_intrinsic("llvm.prefetch", [pointer.type], kind)
    for offset in offsets:
        builder.call(fetch, [builder.gep(pointer, [word(offset)]), word(0), word(3), word(1)])


@numba.extending.intrinsic  # type: ignore[untyped-decorator]
def prefetch(_: object, record: Any) -> Any:
    """Ask for the cache lines of a record that a kernel is about to use."""

    def generate(context: object, builder: Any, signature: object, arguments: Any) -> None:
        _fetch(builder, arguments[0], (*range(0, record.size, 64), record.size - 1))

    return numba.void(record), generate


@numba.extending.intrinsic  # type: ignore[untyped-decorator]
def prefetch_item(_: object, array: Any, place: Any) -> Any:
    """Ask for the cache line of an array's item. A place outside the array does no harm."""

    def generate(context: Any, builder: Any, signature: object, arguments: Any) -> None:
        data = context.make_array(array)(context, builder, arguments[0]).data
        _fetch(builder, builder.gep(data, [arguments[1]]), [0])

    return numba.void(array, numba.int64), generate


def _signature(function: Callable[..., Any]) -> tuple[Any, ...]:
    hints = get_type_hints(function, include_extras=True)
    return tuple(_numba_type(hint) for name, hint in hints.items() if name != "return")


def _numba_type(hint: Any) -> Any:
    if get_origin(hint) is None:
        return SCALARS[hint]
    _, dtype, *is_array = get_args(hint)  # Annotated[Any, dtype] or Annotated[Any, dtype, "array"]
    return numba.from_dtype(dtype)[::1] if is_array else numba.from_dtype(dtype)


event.register("numba:run_pass", _StopWhenQuitting())
