package main

import "fmt"

// An ability has one method, which returns the line to print.

type FireSpell struct {
	Damage int
}

func (f FireSpell) Use() string {
	return fmt.Sprintf("Casts fireball for %d damage", f.Damage)
}

type IceSpell struct {
	Damage int
}

func (i IceSpell) Use() string {
	return fmt.Sprintf("Casts ice shard for %d damage", i.Damage)
}

type PowerStrike struct {
	Multiplier int
}

func (p PowerStrike) Use() string {
	return fmt.Sprintf("Performs power strike at %dx damage", p.Multiplier)
}
