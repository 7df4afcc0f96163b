# The task is in README.md.
# Replace each TODO with your own code. Do not keep the quotes around a TODO.

from reading import read_number

# With no input, the score is 100 and the level is 5.
player_score = read_number(default=100)
current_level = read_number(default=5)
print(f"Initial score: {player_score}")

level_bonus = "TODO: level_bonus"
power_ups = "TODO: power_ups"
remaining_points = "TODO: remaining_points"
new_level = "TODO: new_level"

# TODO: Add the bonus to the score, with an assignment.
# TODO: Subtract 15 from the score.
# TODO: Double the score.

print(f"Level bonus: {level_bonus}")
print(f"Available power-ups: {power_ups}")
print(f"Remaining points: {remaining_points}")
print(f"New level: {new_level}")
print(f"Score after bonus and penalty: {player_score / 1.5}")
print(f"Final score with multiplier: {player_score}")
