import sys


def main():
    lines = [line.strip() for line in sys.stdin if line.strip()]

    # The task is in README.md. Replace this loop with your answer, and print it with print.
    # Standard error is yours for notes: it is shown with a failure, and not checked.
    for line in lines:
        print("read:", line, file=sys.stderr)


if __name__ == "__main__":
    main()
