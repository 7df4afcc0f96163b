package main

import "fmt"

// Character holds what every type of character shares.
// A struct that embeds it gets its fields and its methods.
type Character struct {
	name      string
	health    int
	maxHealth int
}

// NewCharacter returns a character at full health.
func NewCharacter(name string, health int) Character {
	return Character{name: name, health: health, maxHealth: health}
}

func (c *Character) Name() string {
	return c.name
}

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
