package main

// Warrior takes its armor off every hit.
type Warrior struct {
	Character
	Strength int
	Armor    int
}

func (w *Warrior) Attack() int {
	return w.Strength
}

func (w *Warrior) TakeDamage(damage int) int {
	return w.loseHealth(damage - w.Armor)
}

// Mage holds one ability at a time.
type Mage struct {
	Character
	Intelligence int
	MagicResist  int
	ability      Ability // nil until one is set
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

// UseAbility shows the strategy pattern: the mage does not know which
// ability it holds. So a new ability needs no change here.
func (m *Mage) UseAbility() string {
	if m.ability == nil {
		return "No ability set"
	}
	return m.ability.Use()
}

// Archer dodges a quarter of every hit, if its evasion is above 10.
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
