// The task is in README.md.
// Print your answer with printf(...).
// Print notes with fprintf(stderr, ...): standard error is not checked.

#include <stdbool.h>
#include <stdio.h>
#include <string.h>

#define LINE_SIZE 4096

// This puts the next line of input into `line`. It returns false at the end.
bool next_line(char line[LINE_SIZE]) {
    // Show what you printed before waiting for more input.
    fflush(stdout);
    if (fgets(line, LINE_SIZE, stdin) == NULL) {
        return false;
    }
    // Remove the line end.
    line[strcspn(line, "\r\n")] = '\0';
    return true;
}

int main(void) {
    // Replace this loop with your solution.
    char line[LINE_SIZE];
    while (next_line(line)) {
        fprintf(stderr, "read: %s\n", line);
    }
    return 0;
}
