"""The hottest loop of the game, which weighs a creature's neighbours several at a time.

LLVM does not vectorise a loop this short, so it is written in vectors. They round as single numbers do, and the sums
are taken in order, so every processor gives the same bits.
"""

from typing import Any

import numba
from llvmlite import ir
from numba.core.cgutils import get_or_insert_function

from redmire.sim.kernels.core.world import SAMPLES

SLACK = 1e-3  # This keeps a body's distance to itself from being 0.

_WORD, _FLOAT = ir.IntType(32), ir.FloatType()
_BODY, _LANES = ir.VectorType(_FLOAT, 4), ir.VectorType(_FLOAT, SAMPLES)


def _pick(builder: Any, first: Any, second: Any, places: Any) -> Any:
    return builder.shuffle_vector(first, second, ir.VectorType(_WORD, len(places))(list(places)))


def _in_every_lane(builder: Any, value: Any) -> Any:
    vector = builder.insert_element(ir.VectorType(value.type, SAMPLES)(None), value, _WORD(0))
    return _pick(builder, vector, vector, [0] * SAMPLES)


def _transposed(builder: Any, rows: list[Any]) -> list[Any]:
    """Swap rows and columns in the left halves of four vectors, and likewise in their right halves."""
    low, high = (0, 8, 1, 9, 4, 12, 5, 13), (2, 10, 3, 11, 6, 14, 7, 15)
    upper, lower = ([_pick(builder, rows[at], rows[at + 1], places) for places in (low, high)] for at in (0, 2))
    halves = (0, 1, 8, 9, 4, 5, 12, 13), (2, 3, 10, 11, 6, 7, 14, 15)
    return [_pick(builder, *pair, places) for pair in zip(upper, lower, strict=True) for places in halves]


@numba.extending.intrinsic  # type: ignore[untyped-decorator]
def add_pressure(_: object, sums: Any, own: Any, first: Any, stride: Any, count: Any) -> Any:
    """Add to `sums` how hard some bodies press along x and y, and how much they are in the way.

    `own` is a creature's x, y, radius and facing. Of the `count` bodies from `first` on, it takes one in `stride`.
    It always reads SAMPLES bodies, and ignores those past the count.
    """

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        sums, own, first, stride, count = arguments
        x, y, radius, facing_x, facing_y = (_in_every_lane(builder, builder.extract_value(own, at)) for at in range(5))
        add, subtract, multiply, zero = builder.fadd, builder.fsub, builder.fmul, _LANES(None)

        def body(sample: int) -> Any:
            place = builder.mul(stride, stride.type(sample))
            return builder.load(builder.gep(builder.bitcast(first, _BODY.as_pointer()), [place]), align=4)

        def positive(values: Any) -> Any:
            return builder.select(builder.fcmp_ordered(">", values, zero), values, zero)

        pairs = [_pick(builder, body(sample), body(sample + 4), range(SAMPLES)) for sample in range(4)]
        other_x, other_y, other_radius, _ = _transposed(builder, pairs)
        dx, dy, touch = subtract(x, other_x), subtract(y, other_y), add(radius, other_radius)
        root = get_or_insert_function(builder.module, ir.FunctionType(_LANES, [_LANES]), f"llvm.sqrt.v{SAMPLES}f32")
        distance = add(builder.call(root, [add(multiply(dx, dx), multiply(dy, dy))]), _LANES([SLACK] * SAMPLES))
        # This is the overlap as a share of touching distance, for each unit of (dx, dy). Big bodies weigh more.
        mass = multiply(_in_every_lane(builder, builder.sitofp(builder.add(stride, stride), _FLOAT)), other_radius)
        overlap = multiply(mass, positive(subtract(touch, distance)))
        weight = builder.fdiv(overlap, multiply(multiply(touch, touch), distance))
        behind = multiply(add(multiply(dx, facing_x), multiply(dy, facing_y)), weight)
        terms = multiply(dx, weight), multiply(dy, weight), positive(builder.fneg(behind))

        strides, counts = (_in_every_lane(builder, builder.trunc(number, _WORD)) for number in (stride, count))
        counted = builder.icmp_signed("<", builder.mul(strides, strides.type(list(range(SAMPLES)))), counts)
        by_sample = _transposed(builder, [*(builder.select(counted, term, zero) for term in terms), zero])
        total = _BODY(None)
        for at in range(3):
            total = builder.insert_element(total, builder.extract_value(sums, at), _WORD(at))
        for half in (range(4), range(4, SAMPLES)):
            for pair in by_sample:
                total = add(total, _pick(builder, pair, pair, half))
        totals = [builder.extract_element(total, _WORD(at)) for at in range(3)]
        return context.make_tuple(builder, signature.return_type, totals)

    three, five = (numba.types.UniTuple(numba.float32, length) for length in (3, 5))
    return three(three, five, first, numba.int64, numba.int64), generate
