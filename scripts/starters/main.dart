import 'dart:convert';
import 'dart:io';

Future<void> main() async {
  final lines = await utf8.decoder.bind(stdin).transform(const LineSplitter()).toList();

  // The task is in README.md. Replace this loop with your answer, and print it with print.
  // Standard error is yours for notes: it is shown with a failure, and not checked.
  for (final line in lines) {
    stderr.writeln('read: $line');
  }
}
