# This file reads the input, even if it is untidy. You do not need to change it.

import re
import sys

SETUP = r"start|(seed|arrows|wumpus|player) \d+|(pits|bats)( \d+){0,5}"
COMMAND = r"(move|m) \d+|(shoot|s)( \d+){1,5}|look|l|quit|q|help|h|\?|map"
SHORT_FORMS = {"m": "move", "s": "shoot", "l": "look", "q": "quit"}
LARGEST = {"seed": 2147483646, "arrows": 99}

# Text that is copied from a right-to-left page can hold these invisible marks.
MARKS = "\u200e\u200f\u061c\u202a-\u202e\u2066-\u2069\ufeff"
TRIMMED = re.compile(rf"[^\s{MARKS}](.*[^\s{MARKS}])?")
NOT_TEXT = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ufffd]")

# Some Windows programs save text as UTF-16.
is_utf16 = sys.stdin.buffer.peek(2)[:2] in (b"\xff\xfe", b"\xfe\xff")
encoding = "utf-16" if is_utf16 else "utf-8"
sys.stdin.reconfigure(encoding=encoding, errors="replace", newline=None)
sys.stdout.reconfigure(encoding="utf-8", line_buffering=True)


def bad_input(text):
    print(f"BadInput: {text!r}", file=sys.stderr)
    sys.exit(2)


# This returns the next line that is not blank, or None at the end.
def next_line():
    for line in sys.stdin:
        if NOT_TEXT.search(line):
            bad_input(line)
        if trimmed := TRIMMED.search(line):
            return trimmed[0]
    return None


# This returns the words of a line, in lower case. They must fit the pattern.
def words_of(line, pattern):
    plain = re.sub(f"[{MARKS}]", "", line).lower().replace("\u2212", "-")
    words = [re.sub(r"^\+(?=\d)|^-(?=0+$)", "", word) for word in plain.split()]
    too_large = any(float(digits) > 1e12 for digits in re.findall(r"\d+", plain))
    if too_large or not re.fullmatch(pattern, " ".join(words)):
        bad_input(line)
    return words


def parse(line, pattern):
    word, *numbers = words_of(re.sub("[,\u060c\uff0c]", " ", line), pattern)
    return SHORT_FORMS.get(word, word), [int(number) for number in numbers]


# With no start line, the first command ends the set-up.
early_commands = []


# This returns the numbers of each set-up line, under its first word.
def read_setup():
    setup = {}
    rooms = []
    while line := next_line():
        word, numbers = parse(line, f"{SETUP}|{COMMAND}")
        if word == "start":
            break
        if word not in ("seed", "arrows", "wumpus", "pits", "bats", "player"):
            early_commands.append((word, numbers))
            break
        if word not in LARGEST:
            rooms += numbers
        fits = all(1 <= number <= LARGEST.get(word, 20) for number in numbers)
        if not fits or word in setup or len(set(rooms)) < len(rooms):
            bad_input(line)
        setup[word] = numbers
    return setup


def read_commands():
    yield from early_commands
    while line := next_line():
        yield parse(line, COMMAND)
