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
	return fmt.Sprintf("%s: %d/%d HP", c.name, c.health, c.maxHealth)
}

// loseHealth returns the damage taken, which is at least 1. Health stops at 0.
// The receiver is a pointer, so the character itself changes, and not a copy.
func (c *Character) loseHealth(damage int) int {
	taken := max(1, damage)
	c.health = max(0, c.health-taken)
	return taken
}
