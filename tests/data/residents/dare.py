"""A resident whose copies run their last word as Python, and exit with 1 if the system refuses it."""
import ctypes, os, signal, sys, time

libc = ctypes.CDLL(None)
resident = os.getpid()
mark = os.urandom(8).hex().encode()


def call(*arguments):
    if libc.syscall(*arguments) < 0:
        raise OSError


def child():
    return os.fork() or time.sleep(10) or os._exit(0)


wait = ctypes.PyDLL("../program/resident.so").judge_await_run
wait.restype = ctypes.POINTER(ctypes.c_char)
size = ctypes.c_size_t()
code = wait(ctypes.byref(size))[:size.value].split(b"\0")[-2]
try:
    exec(code)
except OSError:
    os._exit(1)
except BaseException:
    os._exit(2)
os._exit(0)
