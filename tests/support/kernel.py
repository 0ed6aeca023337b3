"""What the kernel offers, asked without the judge. A test may skip a kind of sandbox only on this answer."""

import ctypes
import subprocess

LANDLOCK_CREATE_RULESET = 444  # the same on x86-64 and ARM
ASK_FOR_THE_VERSION = 1


def offers(isolation):
    if isolation == "landlock":
        arguments = map(ctypes.c_long, (LANDLOCK_CREATE_RULESET, 0, 0, ASK_FOR_THE_VERSION))
        return ctypes.CDLL(None).syscall(*arguments) >= 1
    assert isolation == "namespaces"
    asked = subprocess.run(["unshare", "-Urmpfniu", "--mount-proc", "true"], capture_output=True, text=True)
    assert asked.returncode in (0, 1), asked.stderr
    return asked.returncode == 0
