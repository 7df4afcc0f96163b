# There is one player here, and each action changes that player.

from reading import read_actions, read_mana, read_name, read_number


# A name or a mana pool that is absent is None.
class Player:
    def __init__(self, name, level, health, mana):
        self.name = name
        self.level = level
        self.health = health
        self.mana = mana

    # Return the name without quotes.
    def introduce(self):
        if self.name is None:
            return "Mighty Magician"
        return self.name

    # Return whether the player was revived.
    def revive(self):
        if self.health > 0:
            return False
        self.health = 100
        self.mana = 100 if self.level >= 10 else None
        return True

    # Pay for the spell, and return its damage.
    def cast_spell(self, cost):
        # A pool of 0 is still a pool, so this tests only for an absent one.
        if self.mana is None:
            self.health = max(0, self.health - cost)
            return 0
        if self.mana < cost:
            return 0
        self.mana -= cost
        return 2 * cost


def show_name(name):
    # Backslashes go first, so that those added for quotes are not doubled.
    escaped = name.replace("\\", "\\\\").replace('"', '\\"')
    return f'"{escaped}"'


def show_player(player):
    name = "Nothing" if player.name is None else f"Just {show_name(player.name)}"
    mana = "Nothing" if player.mana is None else f"Just {player.mana}"
    numbers = f"level = {player.level}, health = {player.health}"
    return f"{{ name = {name}, {numbers}, mana = {mana} }}"


def main():
    player = Player(
        name=read_name(),
        level=read_number(),
        health=read_number(),
        mana=read_mana(),
    )
    for words in read_actions():
        if words[0] == "introduce":
            print(show_name(player.introduce()))
        elif words[0] == "revive":
            was_revived = player.revive()
            print(f"Just {show_player(player)}" if was_revived else "Nothing")
        else:
            # The order matters: the spell must change the player before we show it.
            damage = player.cast_spell(int(words[1]))
            print(f"( {show_player(player)}, {damage} )")


if __name__ == "__main__":
    main()
