# The task is in README.md.
# Replace each line that has TODO with your own code.

from reading import read_actions, read_name, read_number, read_type


# Character holds what all three types share. You can add methods to it.
class Character:
    def __init__(self, name, health):
        self.name = name
        self.health = health
        self.max_health = health

    # Return the line to print.
    def status(self):
        return f"{self.name}: {self.health}/{self.max_health} HP"


class Warrior(Character):
    def __init__(self, name, health, strength, armor):
        super().__init__(name, health)
        self.strength = strength
        self.armor = armor

    # Return the damage that the attack does.
    def attack(self):
        return self.strength

    # Lower the health, and return the damage taken.
    def take_damage(self, damage):
        taken = damage - self.armor
        if taken < 1:
            taken = 1
        return taken


class Mage(Character):
    def __init__(self, name, health, intelligence, magic_resist):
        super().__init__(name, health)
        self.intelligence = intelligence
        self.magic_resist = magic_resist
        self.ability = None

    def attack(self):
        return self.intelligence * 2

    def take_damage(self, damage):
        taken = damage - self.magic_resist // 2
        if taken < 1:
            taken = 1
        self.health = max(0, self.health - taken)
        return taken

    def set_ability(self, ability):
        self.ability = ability

    # Return the line to print.
    def use_ability(self):
        if self.ability is None:
            return "No ability set"
        return self.ability.use()


class Archer(Character):
    def __init__(self, name, health, agility, evasion):
        super().__init__(name, health)
        self.agility = agility
        self.evasion = evasion

    def attack(self):
        return self.agility + 5

    def take_damage(self, damage):
        if self.evasion > 10:
            taken = damage - damage // 4
        else:
            taken = damage
        if taken < 1:
            taken = 1
        self.health = max(0, self.health - taken)
        return taken


# An ability has one method, which returns the line to print.
class FireSpell:
    def __init__(self, damage):
        self.damage = damage

    def use(self):
        return f"Casts fireball for {self.damage} damage"


class IceSpell:
    def __init__(self, damage):
        self.damage = damage

    def use(self):
        return f"Casts ice shard for {self.damage} damage"


class PowerStrike:
    def __init__(self, multiplier):
        self.multiplier = multiplier

    def use(self):
        return f"Performs power strike at {self.multiplier}x damage"


# The code from here on is ready. You do not need to change it.

TYPES = {"warrior": Warrior, "mage": Mage, "archer": Archer}
ABILITIES = {"fire": FireSpell, "ice": IceSpell, "strike": PowerStrike}


def read_hero():
    kind = read_type()
    name = read_name()
    health = read_number()
    first_stat = read_number()
    second_stat = read_number()
    return TYPES[kind](name, health, first_stat, second_stat)


def main():
    hero = read_hero()
    for words in read_actions():
        action = words[0]
        if action == "status":
            print(hero.status())
        elif action == "attack":
            print(f"{hero.name} attacks for {hero.attack()} damage")
        elif action == "defend":
            print(f"{hero.name} takes {hero.take_damage(int(words[1]))} damage")
        elif action == "setability" and isinstance(hero, Mage):
            hero.set_ability(ABILITIES[words[1]](int(words[2])))
        elif action == "useability" and isinstance(hero, Mage):
            print(hero.use_ability())


if __name__ == "__main__":
    main()
