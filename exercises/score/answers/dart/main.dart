// Works out a game score with arithmetic and assignment operators.

import 'dart:io';

/// The number on the next line of input, or null if there is no line.
int? readNumber() {
  final line = stdin.readLineSync();
  return line == null ? null : int.parse(line);
}

void main() {
  // With no input, ?? gives the lesson's own values.
  var score = readNumber() ?? 100;
  var level = readNumber() ?? 5;
  print('Initial score: $score');

  // Work these out first, because the score and the level change below.
  final bonus = level * 20;
  final powerUps = score ~/ 25; // ~/ divides and drops the fraction.
  final remaining = score % 25; // In Dart, % is never negative.
  print('Level bonus: $bonus');
  print('Available power-ups: $powerUps');
  print('Remaining points: $remaining');

  score += bonus; // Short for: score = score + bonus
  level++;
  score -= 15;
  score *= 2;
  print('New level: $level');

  // The / operator gives a double, so 270 / 1.5 is printed as 180.0.
  print('Score after bonus and penalty: ${score / 1.5}');
  print('Final score with multiplier: $score');
}
