// This file reads the input and prints the results. You do not need to change it.

package main

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"fmt"
	"io"
	"os"
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf16"
)

func main() {
	hero := readHero()
	count := readNumber()
	for done := 0; done < count; done++ {
		act(hero, wordsOf(readLine(), actionPattern))
	}
	// There may be more actions than the count says.
	for line := nextLine(); line != ""; line = nextLine() {
		act(hero, wordsOf(line, actionPattern))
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
	kind := wordsOf(readLine(), kindPattern)[0]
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

// The rest of this file reads the input, even if it is untidy.

var (
	kindPattern   = regexp.MustCompile(`^(warrior|mage|archer)$`)
	numberPattern = regexp.MustCompile(`^(\+?\d+|-0+)$`)
	actionPattern = regexp.MustCompile(`^(status|attack|useability|(defend|setability (fire|ice|strike)) (\+?\d+|-0+))$`)
	notText       = regexp.MustCompile(`[\x00-\x08\x0b-\x1f\x7f-\x9f\x{fffd}]`)

	input   = bufio.NewReader(os.Stdin)
	waiting []string
)

func badInput(text string) {
	fmt.Fprintf(os.Stderr, "BadInput: %q\n", text)
	os.Exit(2)
}

func readNumber() int {
	return toInt(wordsOf(readLine(), numberPattern)[0])
}

func toInt(word string) int {
	number, err := strconv.Atoi(word)
	if err != nil || number > 1e12 {
		badInput(word)
	}
	return number
}

// This returns the words of a line, in lower case. They must fit the pattern.
func wordsOf(line string, pattern *regexp.Regexp) []string {
	words := strings.Fields(strings.Map(plain, line))
	if !pattern.MatchString(strings.Join(words, " ")) {
		badInput(line)
	}
	return words
}

func plain(r rune) rune {
	switch {
	case isMark(r):
		return -1
	case r >= 0x660 && r <= 0x669, r >= 0x6f0 && r <= 0x6f9, r >= 0xff10 && r <= 0xff19:
		return '0' + r%16
	default:
		return unicode.ToLower(r)
	}
}

// Text that is copied from a right-to-left page can hold these invisible marks.
func isMark(r rune) bool {
	return unicode.Is(unicode.Bidi_Control, r) || r == 0xfeff
}

func readLine() string {
	line := nextLine()
	if line == "" {
		badInput("EOF")
	}
	return line
}

// This returns the next line that is not blank, or "" at the end.
func nextLine() string {
	for {
		for len(waiting) == 0 {
			raw, _ := input.ReadBytes('\n')
			if len(raw) == 0 {
				return ""
			}
			waiting = strings.FieldsFunc(decode(raw), func(r rune) bool { return r == '\r' || r == '\n' })
		}
		line := strings.TrimFunc(waiting[0], func(r rune) bool { return unicode.IsSpace(r) || isMark(r) })
		waiting = waiting[1:]
		if notText.MatchString(line) {
			badInput(line)
		}
		if line != "" {
			return line
		}
	}
}

// Some Windows programs save text as UTF-16.
func decode(raw []byte) string {
	var order binary.ByteOrder
	switch {
	case bytes.HasPrefix(raw, []byte{0xff, 0xfe}):
		order = binary.LittleEndian
	case bytes.HasPrefix(raw, []byte{0xfe, 0xff}):
		order = binary.BigEndian
	default:
		return string(raw)
	}
	rest, _ := io.ReadAll(input)
	var units []uint16
	for raw = append(raw, rest...); len(raw) >= 2; raw = raw[2:] {
		units = append(units, order.Uint16(raw))
	}
	return string(utf16.Decode(units))
}
