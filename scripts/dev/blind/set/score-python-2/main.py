# The task is in README.md.
# Replace each TODO with your own code. Do not keep the quotes around a TODO.

from reading import read_number

# With no input, the score is 100 and the level is 5.
player_score = read_number(default=100)
current_level = read_number(default=5)
print(f"Initial score: {player_score}")

level_bonus = current_level * 20
power_ups = 0
points = player_score
while points >= 25:
    points = points - 25
    power_ups = power_ups + 1
remaining_points = player_score % 25
new_level = current_level + 1

player_score = player_score + level_bonus
player_score = player_score - 15
player_score = player_score * 2

print(f"Level bonus: {level_bonus}")
print(f"Available power-ups: {power_ups}")
print(f"Remaining points: {remaining_points}")
print(f"New level: {new_level}")
print(f"Score after bonus and penalty: {player_score / 1.5}")
print(f"Final score with multiplier: {player_score}")
