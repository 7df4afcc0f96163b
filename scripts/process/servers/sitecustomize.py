"""Forks a Python that has already started, once for each run. See ../server.ts.

Python imports this file while it starts, before it opens the program. The server stays
here. Each child leaves, and Python then runs the program as it always does.
"""

import os
import sys

CHANNEL = 3
IS_IN_SANDBOX = os.getpid() == 1
THIS_MODULE = sys.modules[__name__]
teardown = None


def prepare():
    """Does once what every run would do in the same way."""
    global teardown
    preload(os.environ.pop("KATA_PRELOADS"))
    # The program must find no trace of this folder on its path.
    here = os.path.dirname(__file__)
    sys.path.remove(here)
    sys.path_importer_cache.pop(here, None)
    path = os.environ.pop("PYTHONPATH")[len(here) + 1 :]
    if path:
        os.environ["PYTHONPATH"] = path
    # Debian's own sitecustomize is imported once, here. The user's is imported in each child,
    # because that file may read the run's input or arguments.
    if not path and os.path.isfile(os.path.join(os.path.dirname(os.__file__), f"{__name__}.py")):
        import_next()
    # A fork copies only one thread, so a .pth file that starts another needs a cold run.
    if len(os.listdir("/proc/self/task")) > 1:
        os._exit(1)

    teardown = sys.modules.pop("kata_teardown", None)
    if teardown:
        teardown.prepare()
        teardown.mark_preloaded()
    if sys.argv[0] != "-c":
        # Each child would find out anew that the program is no zip file or folder.
        sys.path_importer_cache[sys.argv[0]] = None
    sys.stdout.flush()
    sys.stderr.flush()


def preload(names):
    for name in names.split():
        __import__(name)
    if teardown:
        teardown.mark_preloaded()


def import_next():
    """Imports the sitecustomize that this file hides, if that has not been done."""
    if sys.modules[__name__] is THIS_MODULE:
        del sys.modules[__name__]
        __import__(__name__)


def serve():
    """Returns only in a child."""
    open_streams(*[os.devnull.encode()] * 3)
    os.write(CHANNEL, b"ready\n")
    while True:
        way, more_preloads, cwd, stdin, stdout, stderr, *args = read_request()
        if more_preloads:
            preload(more_preloads.decode())
        pid = os.fork()
        if pid == 0:
            os.setsid()
            if not IS_IN_SANDBOX:
                os.write(CHANNEL, b"pid %d\n" % os.getpid())
            os.close(CHANNEL)
            os.chdir(cwd)
            open_streams(stdin, stdout, stderr)
            if way == b"cold":
                os.execv(args[0], args)
            for argv in sys.argv, getattr(sys, "orig_argv", []):
                argv.extend(map(os.fsdecode, args))
            return
        status = os.waitpid(pid, 0)[1]
        if os.WIFSIGNALED(status):
            os.write(CHANNEL, b"signal %d\n" % os.WTERMSIG(status))
        else:
            os.write(CHANNEL, b"exit %d\n" % os.WEXITSTATUS(status))


def read_request():
    line = b""
    while not line.endswith(b"\n"):
        line += os.read(CHANNEL, 65536) or os._exit(0)
    return bytes.fromhex(line.decode()).split(b"\0")


def open_streams(*paths):
    for stream, path in enumerate(paths):
        opened = os.open(path, os.O_WRONLY if stream else os.O_RDONLY)
        os.dup2(opened, stream)
        os.close(opened)


try:
    prepare()
    serve()
except BaseException:
    # Python would report the error, and then run the program in the server.
    os._exit(1)
import_next()
