// The task is in README.md.
// Replace each line that has TODO with your own code.

package main

import "fmt"

// Character holds what all three types share. You can add methods to it.
// A struct that embeds it gets its fields and its methods.
type Character struct {
	name      string
	health    int
	maxHealth int
}

func NewCharacter(name string, health int) Character {
	return Character{name: name, health: health, maxHealth: health}
}

func (c *Character) Name() string {
	return c.name
}

// Status returns the line to print.
func (c *Character) Status() string {
	panic(fmt.Sprint("TODO: Character.Status"))
}
