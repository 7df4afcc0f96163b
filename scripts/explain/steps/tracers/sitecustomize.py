# Records the steps of a Python program, as ../record.ts describes.
# Python imports this file by itself, so the program starts just as it does without a tracer.

import ast
import io
import json
import os
import sys
import threading

from kata_values import Describer

IS_FUNCTION = 0x02  # CO_NEWLOCALS


class Tracer:
    def __init__(self, plan):
        self.plan = plan
        self.record = open(plan["recordFile"], "ab", buffering=0)
        self.files = {}  # Maps each path to what `load` returned for that path.
        self.own_modules = set()
        self.printed = 0
        self.visits = {}
        self.budget = plan["budget"]
        self.is_in_gap = False
        self.is_finishing = False
        self.has_raised = False

    def write(self, **entry):
        self.record.write(json.dumps(entry).encode() + b"\n")

    def start_gap(self):
        if not self.is_in_gap:
            self.write(kind="gap")
        self.is_in_gap = True

    def load(self, path):
        """Returns a file's number and its statements' first lines, or None if it is not traced."""
        full_path = os.path.abspath(path)
        for number, endings in enumerate(self.plan["files"]):
            if full_path.endswith(tuple(endings)):
                statements, first_lines = read_statements(path)
                self.write(kind="file", file=number, statements=statements)
                return number, first_lines
        return None

    def on_call(self, frame, _event, _value):
        code = frame.f_code
        if code.co_filename not in self.files:
            self.files[code.co_filename] = self.load(code.co_filename)
        # A lambda or a comprehension is a part of the statement that holds it.
        is_inline = code.co_name[0] == "<" and code.co_name != "<module>"
        is_class = code.co_name != "<module>" and not code.co_flags & IS_FUNCTION
        if is_inline or is_class or not self.files[code.co_filename]:
            return None
        self.own_modules.add(frame.f_globals.get("__name__"))
        return self.on_event

    def on_event(self, frame, event, value):
        if event == "exception":
            self.has_raised = not issubclass(value[0], StopIteration)
            return
        place = (frame.f_code.co_filename, frame.f_lineno, event)
        visits = self.visits.get(place, 0)
        if visits == self.plan["visits"] or (visits > 0 and self.budget <= 0):
            if not self.is_in_gap:
                self.visit(frame, event, value)
                self.start_gap()
            return
        self.visits[place] = visits + 1
        self.visit(frame, event, value)

    def visit(self, frame, event, value):
        code = frame.f_code
        number, statements = self.files[code.co_filename]
        entry = {"line": statements.get(frame.f_lineno, frame.f_lineno), "variables": []}
        entry["hasRaised"] = self.has_raised
        if code.co_flags & IS_FUNCTION:
            entry["header"] = statements.get(code.co_firstlineno, code.co_firstlineno)
        try:
            if self.plan["hasValues"]:
                describer = Describer(self.own_modules)
                entry["variables"] = describer.describe_variables(frame)
                if event == "return" and not self.has_raised:
                    entry["returned"] = describer.describe(value)
            self.write(kind=event, file=number, frame=str(id(frame)), **entry)
        except RecursionError:
            return  # The program has nearly filled the stack, and must raise the error itself.
        self.budget -= 1
        self.is_in_gap = False
        self.has_raised = self.has_raised and event == "return"
        if self.is_finishing:
            sys.settrace(None)

    def on_output(self, count):
        plan = self.plan
        before = self.printed
        self.printed += count
        if before >= plan["until"]:
            return
        if self.printed < plan["earlier"]:
            sys.settrace(None)
            self.start_gap()
            return
        self.is_finishing = self.printed >= plan["until"]
        if self.budget > 0 or before < plan["from"] or self.is_finishing:
            self.write(kind="output", lines=self.printed)
        if before < plan["from"] <= self.printed:
            self.budget = plan["budget"]
        if self.budget > 0:
            self.visits.clear()
        if sys.gettrace() is None:
            self.wake()

    def wake(self):
        """Traces again, also in the calls that began while nothing was traced."""
        frame = sys._getframe()
        while frame:
            frame.f_trace = self.on_call(frame, "call", None)
            frame = frame.f_back
        sys.settrace(self.on_call)


class CountedOutput(io.BufferedWriter):
    """Passes each line on at once, so that a program that is stopped loses none."""

    def write(self, data):
        size = super().write(data)
        count = bytes(data).count(b"\n")
        if count > 0:
            self.flush()
            tracer.on_output(count)
        return size


def read_statements(path):
    """Returns each statement's first and last line, and each line's statement's first line."""
    with open(path, "rb") as source:
        tree = ast.parse(source.read())
    statements = []
    first_lines = {}
    for node in ast.walk(tree):
        if isinstance(node, (ast.stmt, ast.ExceptHandler)):
            block = getattr(node, "body", None)
            last = max(node.lineno, block[0].lineno - 1 if block else node.end_lineno)
            statements.append((node.lineno, last))
            # Python counts a function from its first decorator.
            top = min(part.lineno for part in [node, *getattr(node, "decorator_list", [])])
            first_lines.update(dict.fromkeys(range(top, last + 1), node.lineno))
    return statements, first_lines


def import_hidden_sitecustomize():
    """Loads the installation's own sitecustomize.py, which may be what finds its packages."""
    sys.path.remove(os.path.dirname(__file__))
    own = sys.modules.pop(__name__)
    try:
        import sitecustomize  # noqa: F401
    except ImportError:
        pass
    sys.modules[__name__] = own


# A program that the traced program starts is not traced.
if "KATA_TRACE" in os.environ:
    tracer = Tracer(json.loads(os.environ.pop("KATA_TRACE")))
    sys.stdout = io.TextIOWrapper(
        CountedOutput(io.FileIO(1, "w", closefd=False)),
        sys.stdout.encoding,
        sys.stdout.errors,
        write_through=True,
    )
    import_hidden_sitecustomize()
    threading.settrace(tracer.on_call)
    sys.settrace(tracer.on_call)
