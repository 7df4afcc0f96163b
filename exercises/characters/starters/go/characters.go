// Replace each line that has TODO with your own code.

package main

type Warrior struct {
	Character
	Strength int
	Armor    int
}

// Attack returns the damage that the attack does.
func (w *Warrior) Attack() int {
	panic("TODO: Warrior.Attack")
}

// TakeDamage lowers the health, and returns the damage taken.
func (w *Warrior) TakeDamage(damage int) int {
	panic("TODO: Warrior.TakeDamage")
}

type Mage struct {
	Character
	Intelligence int
	MagicResist  int
	// The ability is nil until you set it.
	ability Ability
}

func (m *Mage) Attack() int {
	panic("TODO: Mage.Attack")
}

func (m *Mage) TakeDamage(damage int) int {
	panic("TODO: Mage.TakeDamage")
}

func (m *Mage) SetAbility(ability Ability) {
	panic("TODO: Mage.SetAbility")
}

// UseAbility returns the line to print.
func (m *Mage) UseAbility() string {
	panic("TODO: Mage.UseAbility")
}

type Archer struct {
	Character
	Agility int
	Evasion int
}

func (a *Archer) Attack() int {
	panic("TODO: Archer.Attack")
}

func (a *Archer) TakeDamage(damage int) int {
	panic("TODO: Archer.TakeDamage")
}
