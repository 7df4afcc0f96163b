"""Follows a program's imports without running it. See ../python.ts.

The arguments are the folders to import from, and the files to start at. A syntax error in
a file that is sure to be imported fails the check. Each line printed is a key and a value.
"""

import atexit
import os
import sys

# This script may run in the program's folder, whose files must hide none of our imports.
if sys.path[0] == os.path.dirname(os.path.realpath(__file__)):
    del sys.path[0]

from _ast import AST, Import, ImportFrom, PyCF_ONLY_AST, Set, SetComp  # noqa: E402
from importlib.machinery import PathFinder  # noqa: E402

sys.tracebacklimit = 0
folders = sys.argv[1].split(os.pathsep)
seen = {}
# The modules that are sure to be imported, and are not the program's own.
outside = []
sets_path = False
uses_hashes = False
# Dictionary views become sets under & and |.
HASH_NAMES = {"set", "frozenset", "hash", "keys"}


def tell(key, value=""):
    sys.stdout.buffer.write(os.fsencode(key + " " + value + "\n"))


def read(file, is_sure):
    global sets_path, uses_hashes
    if file in seen and seen[file] >= is_sure:
        return
    seen[file] = is_sure
    with open(file, "rb") as stream:
        source = stream.read()
    sets_path = sets_path or b"sys.path" in source or b"addsitedir" in source
    try:
        compile(source, file, "exec")
    except (SyntaxError, ValueError):
        if is_sure:
            raise
        return
    tree = compile(source, file, "exec", PyCF_ONLY_AST)
    uses_hashes = uses_hashes or (not os.environ.get("PYTHONHASHSEED") and has_set(tree))
    visit(tree.body, file, is_sure)


def has_set(tree):
    """Whether the hash seed could change what this code prints."""
    waiting = [tree]
    while waiting:
        node = waiting.pop()
        if isinstance(node, list):
            waiting.extend(node)
        elif isinstance(node, AST):
            name = getattr(node, "id", None) or getattr(node, "attr", None)
            if isinstance(node, (Set, SetComp)) or name in HASH_NAMES:
                return True
            waiting.extend(vars(node).values())
    return False


def visit(statements, file, is_sure):
    for node in statements:
        if isinstance(node, Import):
            for alias in node.names:
                follow(alias.name, folders, is_sure)
        elif isinstance(node, ImportFrom):
            above = os.path.normpath(os.path.join(file, *[".."] * node.level))
            for alias in node.names:
                name = ".".join(filter(None, [node.module, alias.name]))
                follow(name, [above] if node.level else folders, is_sure)
        for block in "body", "orelse", "finalbody", "handlers", "cases":
            visit(getattr(node, block, []), file, False)


def follow(name, path, is_sure):
    for at, part in enumerate(name.split(".")):
        is_top = at == 0 and path is folders
        is_loaded = part in sys.builtin_module_names or part in sys.modules
        spec = None if is_top and is_loaded else PathFinder.find_spec(part, path)
        if is_top and is_sure and not spec and part not in outside:
            outside.append(part)
        if not spec:
            return
        if (spec.origin or "").endswith(".py"):
            read(spec.origin, is_sure)
        path = [os.path.join(folder, part) for folder in path]


def hides_standard_module():
    """Whether an import inside the standard library could find one of the user's files."""
    library = os.path.dirname(os.__file__)
    standard = [library, os.path.join(library, "lib-dynload")]
    own = folders + os.environ.get("PYTHONPATH", "").split(os.pathsep)
    names = [name for folder in own if os.path.isdir(folder) for name in os.listdir(folder)]
    stems = {name.partition(".")[0] for name in names}
    return any(PathFinder.find_spec(stem, standard) for stem in stems if stem.isidentifier())


def can_fork():
    is_cpython = sys.implementation.name == "cpython" and sys.version_info >= (3, 8)
    reads_site = not (sys.flags.ignore_environment or sys.flags.no_site)
    return sys.platform == "linux" and is_cpython and reads_site


def is_missing(name):
    if name in sys.modules:
        return False
    return not any(finder.find_spec(name, None) for finder in sys.meta_path if hasattr(finder, "find_spec"))


def finish():
    # Not every Python leaves __file__ set after exit(), and kata_teardown.py depends on that.
    if "__file__" in globals():
        tell("marks-exit")
    # Freeing every object would take a tenth of the check's time.
    sys.stdout.flush()
    sys.stderr.flush()
    os._exit(0)


tell("interpreter", sys.executable)
tell("version", ".".join(map(str, sys.version_info[:3])))
tell("user-base", getattr(sys.modules.get("site"), "USER_BASE", None) or "")
for start in sys.argv[2:]:
    read(start, True)
for source_file in seen:
    tell("file", source_file)
if uses_hashes:
    tell("uses-hashes")
if can_fork():
    tell("forks")
    for module in [] if sets_path or hides_standard_module() else outside:
        tell("imports", module)
missing = list(filter(is_missing, outside))
for module in missing:
    tell("missing", module)
if missing and not sets_path and sys.version_info >= (3, 8):
    from importlib.metadata import distributions

    tell("lists-packages")
    for distribution in distributions():
        tell("package", distribution.metadata["Name"] or "")
atexit.register(finish)
sys.exit(0)
