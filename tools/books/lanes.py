"""Sixty-four bytes worked on at once, for Numba.

Left to vectorise the same loops by itself, Numba scores guesses several times more slowly. LLVM
turns these operations into whatever vector instructions the processor has.
"""

# mypy: allow-untyped-calls

from collections.abc import Callable
from typing import Any

from llvmlite import ir  # type: ignore[import-untyped]
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic as typed_intrinsic
from numba.extending import models, register_model

intrinsic: Callable[[Any], Callable[..., Any]] = typed_intrinsic  # Callers omit the first argument.

LANES = 64
_VECTOR = ir.VectorType(ir.IntType(8), LANES)


class _Lanes(types.Type):
    """Numba's name for the vector."""


@register_model(_Lanes)
class _LanesModel(models.PrimitiveModel):
    def __init__(self, manager: Any, numba_type: Any) -> None:
        super().__init__(manager, numba_type, _VECTOR)


_lanes = _Lanes("Lanes")


def _row_address(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    rows = cgutils.create_struct_proxy(signature.args[0])(context, builder, arguments[0])
    return builder.gep(builder.bitcast(rows.data, _VECTOR.as_pointer()), [arguments[1]])


@intrinsic
def load(_: Any, rows: Any, row: Any) -> Any:
    """Read one row of a contiguous array of bytes whose last axis is `LANES` long."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.load(_row_address(context, builder, signature, arguments), align=1)

    return _lanes(rows, types.intp), emit


@intrinsic
def store(_: Any, rows: Any, row: Any, lanes: Any) -> Any:
    """Write one row of such an array."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        builder.store(arguments[2], _row_address(context, builder, signature, arguments), align=1)

    return types.void(rows, types.intp, _lanes), emit


@intrinsic
def repeat(_: Any, byte: Any) -> Any:
    """Put the same byte in every lane."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        first = builder.insert_element(_VECTOR(None), arguments[0], ir.IntType(32)(0))
        return builder.shuffle_vector(first, first, ir.VectorType(ir.IntType(32), LANES)(None))

    return _lanes(types.uint8), emit


@intrinsic
def add(_: Any, left: Any, right: Any) -> Any:
    """Add lane by lane, wrapping at 256."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.add(*arguments)

    return _lanes(_lanes, _lanes), emit


@intrinsic
def where_equal(_: Any, left: Any, right: Any, amount: Any) -> Any:
    """Give `amount` in the lanes where the two agree, and 0 in the others."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        equal = builder.icmp_unsigned("==", arguments[0], arguments[1])
        return builder.select(equal, arguments[2], _VECTOR(None))

    return _lanes(_lanes, _lanes, _lanes), emit


@intrinsic
def count_bits(_: Any, number: Any) -> Any:
    """Count the set bits of one 64-bit number."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.ctpop(arguments[0])

    return types.int64(types.int64), emit
