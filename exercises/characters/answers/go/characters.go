package main

type Warrior struct {
	Character
	Strength int
	Armor    int
}

// Attack returns the damage that the attack does.
func (w *Warrior) Attack() int {
	return w.Strength
}

// TakeDamage lowers the health, and returns the damage taken.
func (w *Warrior) TakeDamage(damage int) int {
	return w.loseHealth(damage - w.Armor)
}

type Mage struct {
	Character
	Intelligence int
	MagicResist  int
	// The ability is nil until you set it.
	ability Ability
}

func (m *Mage) Attack() int {
	return m.Intelligence * 2
}

func (m *Mage) TakeDamage(damage int) int {
	// Dividing two ints drops the fraction.
	return m.loseHealth(damage - m.MagicResist/2)
}

func (m *Mage) SetAbility(ability Ability) {
	m.ability = ability
}

// UseAbility returns the line to print.
func (m *Mage) UseAbility() string {
	if m.ability == nil {
		return "No ability set"
	}
	// The strategy pattern: the mage does not know which ability it holds.
	return m.ability.Use()
}

type Archer struct {
	Character
	Agility int
	Evasion int
}

func (a *Archer) Attack() int {
	return a.Agility + 5
}

func (a *Archer) TakeDamage(damage int) int {
	if a.Evasion > 10 {
		damage -= damage / 4
	}
	return a.loseHealth(damage)
}
