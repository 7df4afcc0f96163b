// A warrior, a mage and an archer, each with its own way to attack and defend.
package main

import (
	"bufio"
	"fmt"
	"log"
	"os"
	"strconv"
	"strings"
)

func main() {
	hero := readHero()
	count := readNumber()
	for done := 0; done < count; done++ {
		act(hero, strings.Fields(readLine()))
	}
}

func act(hero Hero, words []string) {
	// This type assertion asks whether the hero is a mage.
	mage, isMage := hero.(*Mage)

	switch words[0] {
	case "status":
		fmt.Println(hero.Status())
	case "attack":
		attack(hero)
	case "defend":
		defend(hero, toInt(words[1]))
	case "setability":
		if isMage {
			mage.SetAbility(newAbility(words[1], toInt(words[2])))
		}
	case "useability":
		if isMage {
			fmt.Println(mage.UseAbility())
		}
	}
}

// attack accepts an interface, so it works for every type of character.
func attack(a Attacker) {
	fmt.Printf("%s attacks for %d damage\n", a.Name(), a.Attack())
}

func defend(d Defender, damage int) {
	fmt.Printf("%s takes %d damage\n", d.Name(), d.TakeDamage(damage))
}

func readHero() Hero {
	kind := readLine()
	name := readLine()
	base := NewCharacter(name, readNumber())
	first := readNumber()
	second := readNumber()

	switch kind {
	case "warrior":
		return &Warrior{Character: base, Strength: first, Armor: second}
	case "mage":
		return &Mage{Character: base, Intelligence: first, MagicResist: second}
	default:
		return &Archer{Character: base, Agility: first, Evasion: second}
	}
}

func newAbility(kind string, power int) Ability {
	switch kind {
	case "fire":
		return FireSpell{Damage: power}
	case "ice":
		return IceSpell{Damage: power}
	default:
		return PowerStrike{Multiplier: power}
	}
}

var input = bufio.NewScanner(os.Stdin)

func readLine() string {
	if !input.Scan() {
		log.Fatal("the input ended too early")
	}
	return input.Text()
}

func readNumber() int {
	return toInt(readLine())
}

func toInt(text string) int {
	number, err := strconv.Atoi(text)
	if err != nil {
		log.Fatal(err)
	}
	return number
}
