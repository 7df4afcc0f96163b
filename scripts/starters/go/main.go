// The task is in README.md.
// Print your answer with fmt.Println(...).
// Print notes with fmt.Fprintln(os.Stderr, ...): standard error is not checked.

package main

import (
	"bufio"
	"fmt"
	"os"
)

var input = bufio.NewScanner(os.Stdin)

// nextLine returns the next line of input. At the end, ok is false.
func nextLine() (line string, ok bool) {
	ok = input.Scan()
	return input.Text(), ok
}

func main() {
	// Replace this loop with your solution.
	for {
		line, ok := nextLine()
		if !ok {
			break
		}
		fmt.Fprintln(os.Stderr, "read:", line)
	}
}
