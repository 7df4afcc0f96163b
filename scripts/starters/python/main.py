# The task is in README.md.
# Print your answer with print(...).
# Print notes with print(..., file=sys.stderr): standard error is not checked.

import sys


# This returns the next line of input, or None at the end.
def next_line():
    try:
        return input().rstrip("\r")
    except EOFError:
        return None


def main():
    # Replace this loop with your solution.
    while (line := next_line()) is not None:
        print("read:", line, file=sys.stderr)


if __name__ == "__main__":
    # Read and print UTF-8, on Windows too.
    for stream in sys.stdin, sys.stdout, sys.stderr:
        stream.reconfigure(encoding="utf-8")
    main()
