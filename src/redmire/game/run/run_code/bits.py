"""What all versions of the code share: whole numbers as bits, and bits with a check as base 32."""

import zlib
from collections.abc import Iterable, Iterator

DIGITS = "0123456789abcdefghjkmnpqrstvwxyz"
_CHECK_BITS = 16


def check_of(text: str) -> int:
    return zlib.crc32(text.encode()) % (1 << _CHECK_BITS)


def to_digits(body: str, check: int) -> str:
    bits = f"1{body}{check:0{_CHECK_BITS}b}"  # The 1 marks where the padding ends.
    bits = bits.zfill(-(-len(bits) // 5) * 5)
    return "".join(DIGITS[int(bits[first : first + 5], 2)] for first in range(0, len(bits), 5))


def from_digits(digits: str) -> tuple[str, int]:
    """Return the body and the check. Raises ValueError for bad digits."""
    bits = "".join(f"{DIGITS.index(digit):05b}" for digit in digits).lstrip("0")[1:]
    return bits[:-_CHECK_BITS], int(bits[-_CHECK_BITS:], 2)


def of_numbers(numbers: Iterable[int]) -> str:
    """Elias delta coding takes one bit for 0, and is hardly longer than a large number itself."""
    bits = ""
    for number in numbers:
        body = f"{number + 1:b}"
        length = f"{len(body):b}"
        bits += "0" * (len(length) - 1) + length + body[1:]
    return bits


def to_numbers(bits: str) -> Iterator[int]:
    """Decode what `of_numbers` wrote. Raises ValueError for any other bits."""
    while bits:
        zeros = bits.index("1")
        start = 2 * zeros + 1
        end = start + int(bits[zeros:start], 2) - 1
        yield int("1" + bits[start:end], 2) - 1
        bits = bits[end:]
