"""A disk that a test may fill: a small tmpfs in a mount namespace of the test's own."""

import contextlib
import subprocess
import unittest
from pathlib import Path

import kernel


class SmallDisk:
    def __init__(self, test, folder):
        if not kernel.offers("namespaces"):
            print("\nSKIPPED: a full disk, as the kernel allows no mount namespace", flush=True)
            raise unittest.SkipTest("no mount namespace")
        folder.mkdir(parents=True, exist_ok=True)
        holder = subprocess.Popen(
            ["unshare", "-Urm", "sh", "-ec", 'mount -t tmpfs -o size=8m none "$0"; echo mounted; exec cat', folder],
            stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        test.addCleanup(holder.communicate)
        test.assertEqual(holder.stdout.readline(), b"mounted\n")
        # The command that follows these words finds the disk at `folder`. It runs as an ordinary user.
        self.launcher = ["nsenter", "-t", str(holder.pid), "--user", "--mount", "--preserve-credentials",
                         "unshare", "--map-user=1000", "--map-group=1000"]
        # Where the test finds it.
        self.path = Path(f"/proc/{holder.pid}/root") / folder.relative_to("/")

    def fill(self):
        with open(self.path / "filler", "ab", buffering=0) as filler, contextlib.suppress(OSError):
            for _ in range(4096):
                filler.write(bytes(4096))

    def make_room(self):
        (self.path / "filler").unlink()
