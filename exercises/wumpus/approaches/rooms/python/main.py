# Each room is an object here. It knows its exits, and the hazards that it holds.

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

# The description gives the warnings in this order.
WARNINGS = {
    "wumpus": "You smell the Wumpus.",
    "pit": "You feel a cold draft.",
    "bats": "You hear bats.",
}


# This is the MINSTD generator. pick(n) gives a number from 0 to n - 1.
class Random:
    def __init__(self, seed):
        self.state = seed

    def pick(self, n):
        self.state = self.state * 48271 % 2147483647
        return self.state % n

    def choose(self, rooms):
        return rooms[self.pick(len(rooms))]


class Room:
    def __init__(self, number):
        self.number = number
        self.exits = []
        self.hazards = []

    def has(self, hazard):
        return hazard in self.hazards

    def is_near(self, hazard):
        return any(room.has(hazard) for room in self.exits)

    # Return the room that has this number, if a tunnel leads there.
    def find_exit(self, number):
        for room in self.exits:
            if room.number == number:
                return room
        return None


# All the rooms must exist before the tunnels can join them.
def build_cave():
    rooms = [Room(number) for number in EXITS]
    for room in rooms:
        room.exits = [other for other in rooms if other.number in EXITS[room.number]]
    return rooms


# A game does not print. Its methods return a list of the lines to print.
class Game:
    def __init__(self, setup):
        self.result = None
        self.random = Random(setup.get("seed", [1])[0])
        self.arrows = setup.get("arrows", [5])[0]
        self.rooms = build_cave()
        named = []
        for thing in "wumpus", "pits", "bats", "player":
            named += setup.get(thing, [])
        self.free = [room for room in self.rooms if room.number not in named]

        # The order matters, because each choice uses a random number.
        self.add_hazard("wumpus", setup.get("wumpus"), 1)
        self.add_hazard("pit", setup.get("pits"), 2)
        self.add_hazard("bats", setup.get("bats"), 2)
        self.here = self.take_rooms(setup.get("player"), 1)[0]

    def add_hazard(self, hazard, numbers, count):
        for room in self.take_rooms(numbers, count):
            room.hazards.append(hazard)

    # Return the rooms that the set-up names, or else choose some free rooms.
    def take_rooms(self, numbers, count):
        if numbers is not None:
            return [room for room in self.rooms if room.number in numbers]
        return [self.take_free_room() for _ in range(count)]

    def take_free_room(self):
        room = self.random.choose(self.free)
        self.free.remove(room)
        return room

    # To end the game, return what win or lose returns.
    def win(self, message):
        self.result = "Won!"
        return [message]

    def lose(self, message):
        self.result = "Lost!"
        return [message]

    # Return the description of the player's room.
    def describe(self):
        lines = [f"You are in room {self.here.number}."]
        for hazard, warning in WARNINGS.items():
            if self.here.is_near(hazard):
                lines.append(warning)
        exits = " ".join(str(room.number) for room in self.here.exits)
        return lines + [f"Exits: {exits}", f"Arrows: {self.arrows}"]

    def move(self, number):
        room = self.here.find_exit(number)
        if room is None:
            return [f"No tunnel leads to room {number}."]
        return self.enter(room)

    def enter(self, room):
        self.here = room
        if room.has("wumpus"):
            return self.lose("The Wumpus is here, and it eats you.")
        if room.has("pit"):
            return self.lose("You fall into a pit.")
        if room.has("bats"):
            # The new room is checked in the same way.
            return ["Bats carry you off."] + self.enter(self.random.choose(self.rooms))
        return self.describe()

    # The path is a list of 1 to 5 rooms.
    def shoot(self, path):
        if self.here.find_exit(path[0]) is None:
            return [f"No tunnel leads to room {path[0]}."]
        route = [self.here.number] + path
        for i in range(2, len(route)):
            if route[i] == route[i - 2]:
                return ["An arrow cannot turn straight back."]
        return self.fly(path)

    def fly(self, path):
        self.arrows -= 1
        room = self.here
        for number in path:
            room = room.find_exit(number) or self.random.choose(room.exits)
            if room.has("wumpus"):
                return self.win("Your arrow hits the Wumpus.")
            if room is self.here:
                return self.lose("Your arrow comes back and hits you.")
        return ["Your arrow misses."] + self.wake_wumpus()

    def wake_wumpus(self):
        # The game does not know where the Wumpus is, so it must search the rooms.
        dens = [room for room in self.rooms if room.has("wumpus")]
        for den in dens:
            if self.random.pick(4) < 3:
                den.hazards.remove("wumpus")
                self.random.choose(den.exits).hazards.append("wumpus")
        if self.here.has("wumpus"):
            return self.lose("The Wumpus wanders in and eats you.")
        if self.arrows == 0:
            return self.lose("You have no arrows left.")
        return self.describe()


def show(lines):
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
