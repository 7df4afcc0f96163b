package main

import (
	"bufio"
	"fmt"
	"os"
)

func main() {
	var lines []string
	for scanner := bufio.NewScanner(os.Stdin); scanner.Scan(); {
		lines = append(lines, scanner.Text())
	}

	// The task is in README.md. Replace this loop with your answer, and print it with fmt.Println.
	// Standard error is yours for notes: it is shown with a failure, and not checked.
	for _, line := range lines {
		fmt.Fprintln(os.Stderr, "read:", line)
	}
}
