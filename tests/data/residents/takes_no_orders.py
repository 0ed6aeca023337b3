"""A resident that does without the library, as those of the first release do. Its copies exit with 0."""
import os, socket

channel = socket.socket(socket.AF_UNIX, socket.SOCK_SEQPACKET, 0, 0)
os.chdir("/")
while True:
    _, descriptors, _, _ = socket.recv_fds(channel, 1 << 16, 4)
    if os.fork() == 0:
        if os.fork() == 0:
            os.read(descriptors[3], 1)
            open(os.environ["HOME"] + "/ran", "w")
        os._exit(0)
    for descriptor in descriptors:
        os.close(descriptor)
    os.wait()
    channel.send(b"!")
