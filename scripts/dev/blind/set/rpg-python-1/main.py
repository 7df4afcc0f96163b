# The task is in README.md.
# Replace each line that has TODO with your own code.

from dataclasses import dataclass, replace
from typing import Optional

from reading import read_actions, read_mana, read_name, read_number


# A player never changes. replace(player, health=5) makes a changed copy.
# A name or a mana pool that is absent is None.
@dataclass(frozen=True)
class Player:
    name: Optional[str]
    level: int
    health: int
    mana: Optional[int]


# Return the name without quotes.
def introduce(player):
    if player.name is None:
        return "Mighty Magician"
    return player.name


# Return a new player, or None if the player is alive.
def revive(player):
    if player.health > 0:
        return None
    if player.level >= 10:
        return replace(player, health=100, mana=100)
    return replace(player, health=100, mana=None)


# Return two values: the updated player and the damage.
def cast_spell(cost, player):
    if player.mana < cost:
        return player, 0
    player = replace(player, mana=player.mana - cost)
    return player, cost * 2


# The code from here on is ready. You do not need to change it.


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
            print(show_name(introduce(player)))
        elif words[0] == "revive":
            revived = revive(player)
            if revived is None:
                print("Nothing")
            else:
                player = revived
                print(f"Just {show_player(player)}")
        else:
            player, damage = cast_spell(int(words[1]), player)
            print(f"( {show_player(player)}, {damage} )")


if __name__ == "__main__":
    main()
