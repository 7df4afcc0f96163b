# Describes a program's values, as ../record.ts says, without calling any of the program's code. So
# this file uses only the methods of built-in types, and never `repr` or `getattr` on another type.

from collections import deque
from enum import Enum
from itertools import islice
from types import BuiltinFunctionType, FunctionType, MemberDescriptorType, MethodType, ModuleType

MOST_VARIABLES = 40
MOST_PARTS = 40  # The limit for one list, map or object.
MOST_VALUES = 150  # The limit for one variable, with all of its nested parts.
MOST_DEPTH = 4
LONGEST_TEXT = 200

NOT_DATA = (type, ModuleType, FunctionType, BuiltinFunctionType, MethodType)
SEQUENCES = (
    (list, "list", "[", "]"),
    (tuple, "list", "(", ")"),
    (deque, "list", "deque([", "])"),
    (set, "set", "{", "}"),
    (frozenset, "set", "frozenset({", "})"),
)


def ask_type(kind, name):
    """Reads an attribute that every class has, without asking its metaclass."""
    return type.__dict__[name].__get__(kind)


def read_fields(value):
    fields = {}
    for kind in ask_type(type(value), "__mro__"):
        for name, slot in ask_type(kind, "__dict__").items():
            try:
                if name == "__dict__" and type(slot) is type(type.__dict__["__name__"]):
                    fields.update(slot.__get__(value))
                elif type(slot) is MemberDescriptorType:
                    fields[name] = slot.__get__(value)
            except AttributeError:
                pass  # The slot has no value yet.
    return fields


def describe_plain(value):
    """Returns the text of a value that has no parts, or None for any other value."""
    kind = type(value)
    if value is None or kind is bool or kind is range or kind is complex:
        return repr(value)
    if issubclass(kind, Enum):
        return f"{ask_type(kind, '__name__')}.{read_fields(value).get('_name_', '…')}"
    if issubclass(kind, int):
        return int.__repr__(value) if int.bit_length(value) < 3 * LONGEST_TEXT else "<huge int>"
    if issubclass(kind, float):
        return float.__repr__(value)
    for base in str, bytes:
        if issubclass(kind, base):
            cut = "…" if base.__len__(value) > LONGEST_TEXT else ""
            return repr(base.__getitem__(value, slice(LONGEST_TEXT))) + cut
    return None


class Describer:
    def __init__(self, own_modules):
        self.own_modules = own_modules
        self.room = 0

    def describe_variables(self, frame):
        variables = dict(frame.f_locals)
        for name, value in frame.f_globals.items():
            # A function can reach only the global variables that it names.
            if name in frame.f_code.co_names:
                variables.setdefault(name, value)
        data = (
            (name, self.describe(value))
            for name, value in variables.items()
            if not name.startswith("__") and not issubclass(type(value), NOT_DATA)
        )
        return list(islice(data, MOST_VARIABLES))

    def describe(self, value):
        self.room = MOST_VALUES
        return self.describe_at(value, 0)

    def describe_at(self, value, depth):
        self.room -= 1
        plain = describe_plain(value)
        if plain is not None:
            return plain
        kind = type(value)
        name = ask_type(kind, "__name__")
        if issubclass(kind, dict):
            items = ((self.describe_key(key), item) for key, item in dict.items(value))
            return self.compound("map", "{", "}", dict.__len__(value), items, depth, ": ")
        for base, form, start, end in SEQUENCES:
            if issubclass(kind, base):
                size = base.__len__(value)
                if size == 0 and form == "set":
                    return f"{name}()"
                return self.compound(form, start, end, size, number_items(base, value), depth)
        if ask_type(kind, "__module__") not in self.own_modules:
            return f"<{name}>"
        fields = read_fields(value)
        return self.compound("object", f"{name}(", ")", len(fields), fields.items(), depth, "=")

    def describe_key(self, key):
        if type(key) is tuple:
            return f"({', '.join(describe_plain(item) or '…' for item in key[:MOST_PARTS])})"
        return describe_plain(key) or "…"

    def compound(self, form, start, end, size, items, depth, separator=None):
        count = MOST_PARTS if depth < MOST_DEPTH and self.room > 0 else 0
        parts = [(str(key), self.describe_at(item, depth + 1)) for key, item in islice(items, count)]
        keys = {"separator": separator} if separator else {}
        return {"form": form, "open": start, "close": end, "size": size, "parts": parts, **keys}


def number_items(base, value):
    """Numbers the items. A long list keeps its first items and its last, where the list grows."""
    size = base.__len__(value)
    if base is not list or size <= MOST_PARTS:
        return enumerate(base.__iter__(value))
    return ((at, list.__getitem__(value, at)) for at in [*range(MOST_PARTS - 1), size - 1])
