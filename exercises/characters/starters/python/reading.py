# This file reads the input, even if it is untidy. You do not need to change it.

import re
import sys

ACTION = r"status|attack|defend \d+|setability (fire|ice|strike) \d+|useability"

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


def need_line():
    return next_line() or bad_input("EOF")


# This returns the words of a line, in lower case. They must fit the pattern.
def words_of(line, pattern):
    plain = re.sub(f"[{MARKS}]", "", line).lower().replace("\u2212", "-")
    words = [re.sub(r"^\+(?=\d)|^-(?=0+$)", "", word) for word in plain.split()]
    too_large = any(float(digits) > 1e12 for digits in re.findall(r"\d+", plain))
    if too_large or not re.fullmatch(pattern, " ".join(words)):
        bad_input(line)
    return words


def read_number():
    return int(words_of(need_line(), r"\d+")[0])


def read_type():
    return words_of(need_line(), "warrior|mage|archer")[0]


def read_name():
    return need_line()


# This gives the words of each action. There may be more actions than the count says.
def read_actions():
    for _ in range(read_number()):
        yield words_of(need_line(), ACTION)
    while line := next_line():
        yield words_of(line, ACTION)
