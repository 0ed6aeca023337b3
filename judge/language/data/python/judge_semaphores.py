"""Importing this moves multiprocessing's semaphores and shared values from /dev/shm to the scratch folder."""

import _multiprocessing  # type: ignore[import]
import ctypes
from multiprocessing import heap
from typing import Any

SEMAPHORE_BYTES = 64
NamedSemaphore: Any = _multiprocessing.SemLock


class Memory:
    """Holds one of the C library's unnamed semaphores. A spawned process gets it as it gets a shared value."""

    def __init__(self, value: int) -> None:
        self.arena = heap.Arena(SEMAPHORE_BYTES)
        if ctypes.CDLL(None).sem_init(ctypes.c_void_p(self.address()), True, value) != 0:
            raise ValueError("the value of a semaphore is out of range")

    def address(self) -> int:
        return ctypes.addressof(ctypes.c_char.from_buffer(self.arena.buffer))


class UnnamedSemaphore(NamedSemaphore):  # type: ignore[misc]
    # What multiprocessing pickles, and hands back to _rebuild.
    handle: "Memory | None" = None

    def __new__(cls, kind: int, value: int, maxvalue: int, name: str, unlink: bool) -> Any:
        return cls._rebuild(Memory(value), kind, maxvalue, None)

    @classmethod
    def _rebuild(cls, memory: Memory, kind: int, maxvalue: int, name: None) -> Any:
        semaphore = super()._rebuild(memory.address(), kind, maxvalue, None)
        semaphore.handle = memory
        return semaphore


setattr(heap.Arena, "_dir_candidates", [])
setattr(_multiprocessing, "SemLock", UnnamedSemaphore)
