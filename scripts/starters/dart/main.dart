// The task is in README.md.
// Print your answer with print.
// Print notes with stderr.writeln: standard error is not checked.

import 'dart:convert';
import 'dart:io';

// This returns the next line of input, or null at the end.
String? nextLine() => stdin.readLineSync(encoding: utf8);

void main() {
  // Replace this loop with your solution.
  while (true) {
    final line = nextLine();
    if (line == null) break;
    stderr.writeln('read: $line');
  }
}
