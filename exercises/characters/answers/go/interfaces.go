package main

// An interface says what a value can do, but not how it does it.
// To fit an interface, a type only needs to have its methods.

type Attacker interface {
	Name() string
	// Attack returns the damage that the attack does.
	Attack() int
}

type Defender interface {
	Name() string
	// TakeDamage lowers the health, and returns the damage taken.
	TakeDamage(damage int) int
}

// An ability has one method, which returns the line to print.
type Ability interface {
	Use() string
}

// Hero joins the small interfaces. All three types of character fit it.
type Hero interface {
	Attacker
	Defender
	Status() string
}
