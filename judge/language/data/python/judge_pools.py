"""Lets multiprocessing work where /dev/shm is closed, as it is under Landlock. It costs nothing until that is used."""

import sys


class OnMultiprocessing:
    """A finder that finds nothing, but hears when multiprocessing is about to make a lock or a shared value."""

    has_heard = False

    def find_spec(self, name: str, path: object = None, target: object = None) -> None:
        if self.has_heard or name not in ("multiprocessing.synchronize", "multiprocessing.sharedctypes"):
            return
        self.has_heard = True
        import os

        try:
            os.close(os.open("/dev/shm", os.O_RDONLY))
        except OSError:
            # It stays there, since a spawned process imports the module too.
            sys.path.append(os.path.dirname(__file__))
            __import__("judge_semaphores")


def watch_for_pools() -> None:
    sys.meta_path.insert(0, OnMultiprocessing())
