# The task is in README.md.
# Replace each line that has TODO with your own code.

from reading import read_commands, read_setup

# The cave is a graph: each room leads to three others.
EXITS = {
    1: [2, 5, 8],
    2: [1, 3, 10],
    3: [2, 4, 12],
    4: [3, 5, 14],
    5: [1, 4, 6],
    6: [5, 7, 15],
    7: [6, 8, 17],
    8: [1, 7, 9],
    9: [8, 10, 18],
    10: [2, 9, 11],
    11: [10, 12, 19],
    12: [3, 11, 13],
    13: [12, 14, 20],
    14: [4, 13, 15],
    15: [6, 14, 16],
    16: [15, 17, 20],
    17: [7, 16, 18],
    18: [9, 17, 19],
    19: [11, 18, 20],
    20: [13, 16, 19],
}


# This is the MINSTD generator. pick(n) gives a number from 0 to n - 1.
class Random:
    def __init__(self, seed):
        self.state = seed

    def pick(self, n):
        self.state = self.state * 48271 % 2147483647
        return self.state % n


# A game does not print. Its methods return a list of the lines to print.
class Game:
    def __init__(self, setup):
        self.result = None
        self.random = Random(setup.get("seed", [1])[0])
        self.arrows = setup.get("arrows", [5])[0]
        self.taken = []
        for thing in "wumpus", "pits", "bats", "player":
            self.taken += setup.get(thing, [])

        # The order matters, because each choice uses a random number.
        self.wumpus = self.place(setup.get("wumpus"), 1)[0]
        self.pits = self.place(setup.get("pits"), 2)
        self.bats = self.place(setup.get("bats"), 2)
        self.player = self.place(setup.get("player"), 1)[0]

    def place(self, named_rooms, count):
        if named_rooms is not None:
            return named_rooms
        for _ in range(count):
            self.taken.append(self.choose_free_room())
        return self.taken[-count:]

    # To end the game, return what win or lose returns.
    def win(self, message):
        self.result = "Won!"
        return [message]

    def lose(self, message):
        self.result = "Lost!"
        return [message]

    # Return the description of the player's room.
    def describe(self):
        exits = EXITS[self.player]
        lines = [f"You are in room {self.player}."]
        if self.wumpus in exits:
            lines.append("You smell the Wumpus.")
        if any(pit in exits for pit in self.pits):
            lines.append("You feel a cold draft.")
        if any(bat in exits for bat in self.bats):
            lines.append("You hear bats.")
        lines.append(f"Exits: {exits[0]} {exits[1]} {exits[2]}")
        lines.append(f"Arrows: {self.arrows}")
        return lines

    def move(self, room):
        if room not in EXITS[self.player]:
            return [f"No tunnel leads to room {room}."]
        self.player = room
        lines = []
        if self.player == self.wumpus:
            return self.lose("The Wumpus is here, and it eats you.")
        if self.player in self.pits:
            return self.lose("You fall into a pit.")
        if self.player in self.bats:
            lines.append("Bats carry you off.")
            self.player = 1 + self.random.pick(20)
        return lines + self.describe()

    # The path is a list of 1 to 5 rooms.
    def shoot(self, path):
        if path[0] not in EXITS[self.player]:
            return [f"No tunnel leads to room {path[0]}."]
        rooms = [self.player] + path
        i = 2
        while i < len(rooms):
            if rooms[i] == rooms[i - 2]:
                return ["An arrow cannot turn straight back."]
            i = i + 1

        self.arrows = self.arrows - 1
        arrow = self.player
        for room in path:
            if room in EXITS[arrow]:
                arrow = room
            else:
                arrow = EXITS[arrow][self.random.pick(3)]
            if arrow == self.wumpus:
                return self.win("Your arrow hits the Wumpus.")
            if arrow == self.player:
                return self.lose("Your arrow comes back and hits you.")

        lines = ["Your arrow misses."]
        if self.random.pick(4) < 3:
            self.wumpus = EXITS[self.wumpus][self.random.pick(3)]
        if self.wumpus == self.player:
            return lines + self.lose("The Wumpus wanders in and eats you.")
        if self.arrows == 0:
            return lines + self.lose("You have no arrows left.")
        return lines + self.describe()

    # Return a random room that is not taken. Only the last stage needs this.
    def choose_free_room(self):
        free = []
        for room in range(1, 21):
            if room not in self.taken:
                free.append(room)
        return free[self.random.pick(len(free))]


# The code from here on is ready. You do not need to change it.


def show(lines):
    # If you get this error, a method of Game did not return a list.
    if not isinstance(lines, list):
        raise TypeError(f"list[str] != {lines!r}")
    for line in lines:
        print(line)


def main():
    game = Game(read_setup())
    show(game.describe())
    for command, rooms in read_commands():
        if command == "move":
            show(game.move(rooms[0]))
        elif command == "shoot":
            show(game.shoot(rooms))
        elif command == "look":
            show(game.describe())
        elif command == "quit":
            show(game.lose("You give up."))
        if game.result:
            break
    print(game.result or "Unfinished.")


if __name__ == "__main__":
    main()
