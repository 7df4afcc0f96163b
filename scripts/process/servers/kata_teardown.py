"""Python's last step frees every object, which is half the time of a short forked run.

A run skips that step if the step is sure to change neither its output nor its status.
The server imports this file only where check.py has seen that exit() leaves __file__ set.
"""

import atexit
import gc
import os
import sys
from _weakref import ref

# hasattr could call a metaclass of the program's own. These descriptors call no such code.
get_bases = type.__dict__["__mro__"].__get__
get_members = type.__dict__["__dict__"].__get__
# The names of the server's modules. This stays empty if no run may skip its teardown.
preloaded = set()


def prepare():
    # Handlers run last to first, so ours must be the first. A package, run by -c, has no __file__.
    if not atexit._ncallbacks() and sys.argv[0] != "-c":
        atexit.register(skip_if_safe, sys.modules["__main__"])
        preloaded.add("__main__")


def mark_preloaded():
    """Records that all the modules and objects so far are the server's, and not a run's."""
    if preloaded:
        preloaded.update(sys.modules)
        gc.freeze()


def skip_if_safe(main):
    objects = gc.get_objects()  # The frozen objects are left out, so the run made these.
    gc.unfreeze()
    try:
        if has_status_zero(main) and not has_c_code() and not has_finalizer(objects):
            sys.stdout.flush()
            sys.stderr.flush()
            os._exit(0)
    except Exception:
        pass  # Python then ends the run in its usual way.


def has_status_zero(main):
    """Python removes __file__ when a program ends, unless the program called exit()."""
    has_raised = hasattr(sys, "last_value") or hasattr(sys, "last_exc")
    return "__file__" not in vars(main) and not has_raised


def has_c_code():
    """A module in C may hold output in a buffer of its own."""
    modules = [sys.modules[name] for name in sys.modules.keys() - preloaded]
    return any(str(vars(module).get("__file__")).endswith(".so") for module in modules)


def has_finalizer(objects):
    if sys.stdout is not sys.__stdout__ or sys.stderr is not sys.__stderr__:
        return True
    # Files and generators have a __del__ too.
    classes = {id(kind): kind for kind in map(type, objects)}
    classes.update((id(one), one) for one in objects if issubclass(type(one), type))
    if any("__del__" in get_members(base) for one in classes.values() for base in get_bases(one)):
        return True
    get_callback = ref.__callback__.__get__
    callbacks = {type(get_callback(one)) for one in objects if issubclass(type(one), ref)}
    return not callbacks <= {type(None), type(len)}
