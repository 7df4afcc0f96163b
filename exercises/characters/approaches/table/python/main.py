# There is one kind of character here, and tables hold all that differs.

from dataclasses import dataclass
from typing import Optional

from reading import read_actions, read_name, read_number, read_type

# Each row gives the attack, from the first stat.
ATTACK = {
    "warrior": lambda strength: strength,
    "mage": lambda intelligence: intelligence * 2,
    "archer": lambda agility: agility + 5,
}

# Each row gives the part of a hit that is blocked, from the second stat.
BLOCKED = {
    "warrior": lambda armor, hit: armor,
    "mage": lambda resist, hit: resist // 2,
    "archer": lambda evasion, hit: hit // 4 if evasion > 10 else 0,
}

# Each row gives the line of an ability, with a place for its number.
ABILITY_LINES = {
    "fire": "Casts fireball for {n} damage",
    "ice": "Casts ice shard for {n} damage",
    "strike": "Performs power strike at {n}x damage",
}


# A character is only data. Its type and its ability name rows of the tables.
@dataclass
class Character:
    type: str
    name: str
    health: int
    max_health: int
    first_stat: int
    second_stat: int
    ability: Optional[str] = None
    power: int = 0


def attack(hero):
    return ATTACK[hero.type](hero.first_stat)


# Every hit does at least 1 damage, and health stops at 0.
def take_damage(hero, hit):
    taken = max(1, hit - BLOCKED[hero.type](hero.second_stat, hit))
    hero.health = max(0, hero.health - taken)
    return taken


def use_ability(hero):
    if hero.ability is None:
        return "No ability set"
    return ABILITY_LINES[hero.ability].format(n=hero.power)


def read_hero():
    kind = read_type()
    name = read_name()
    health = read_number()
    first_stat = read_number()
    second_stat = read_number()
    return Character(kind, name, health, health, first_stat, second_stat)


def main():
    hero = read_hero()
    for words in read_actions():
        action = words[0]
        if action == "status":
            print(f"{hero.name}: {hero.health}/{hero.max_health} HP")
        elif action == "attack":
            print(f"{hero.name} attacks for {attack(hero)} damage")
        elif action == "defend":
            print(f"{hero.name} takes {take_damage(hero, int(words[1]))} damage")
        elif action == "setability" and hero.type == "mage":
            hero.ability = words[1]
            hero.power = int(words[2])
        elif action == "useability" and hero.type == "mage":
            print(use_ability(hero))


if __name__ == "__main__":
    main()
