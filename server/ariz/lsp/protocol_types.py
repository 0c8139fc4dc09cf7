"""Loads lsprotocol in half the time.

It declares some 550 attrs classes, and attrs writes and compiles an `__eq__` and a `__repr__` for each: a sixth of the
server's start-up, for methods that are hardly ever called. Here all the classes share one of each.
"""

import importlib
from typing import Any

import attrs


def _values(instance: Any) -> dict[str, object]:
    return attrs.asdict(instance, recurse=False)


def _equal(self: Any, other: Any) -> Any:
    return _values(self) == _values(other) if type(self) is type(other) else NotImplemented


def _shown(self: Any) -> str:
    return f"{type(self).__name__}({', '.join(f'{name}={value!r}' for name, value in _values(self).items())})"


def load() -> None:
    define = attrs.define

    def define_lightly(cls: type) -> type:
        for name, shared in (("__eq__", _equal), ("__hash__", None), ("__repr__", _shown)):
            if name not in vars(cls):
                setattr(cls, name, shared)
        return define(cls, eq=False, repr=False, slots=False)

    attrs.define = define_lightly  # type: ignore[assignment]
    try:
        importlib.import_module("lsprotocol.types")
    finally:
        attrs.define = define
