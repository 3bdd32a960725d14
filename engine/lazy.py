"""`functools.cached_property`, without the lock that makes its first reading slow before Python 3.12."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Generic, TypeVar

T = TypeVar("T")


class lazy(Generic[T]):
    def __init__(self, work_out: Callable[[Any], T]) -> None:
        self.work_out, self.name = work_out, work_out.__name__

    def __get__(self, owner: object, _: object = None) -> T:
        value = owner.__dict__[self.name] = self.work_out(owner)
        return value

    if TYPE_CHECKING:  # At run time, setting it simply takes the place of working it out.

        def __set__(self, owner: object, value: T) -> None: ...
