package main

// An interface says what a value can do, but not how it does it.
// Go has no "implements": a type only needs to have the methods.

// Attacker is anything that can attack.
type Attacker interface {
	Name() string
	Attack() int
}

// Defender is anything that can be hit.
type Defender interface {
	Name() string
	// TakeDamage returns the damage that was really taken.
	TakeDamage(damage int) int
}

// Ability is anything that a mage can use.
type Ability interface {
	Use() string
}

// Hero joins the small interfaces. All three types of character fit it.
type Hero interface {
	Attacker
	Defender
	Status() string
}
