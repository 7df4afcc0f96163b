// This file reads the input, even if it is untidy. You do not need to change it.

import 'dart:convert';
import 'dart:io';

// Text that is copied from a right-to-left page can hold these invisible marks.
final _marks = RegExp(r'[\u200e\u200f\u061c\u202a-\u202e\u2066-\u2069\ufeff]');
final _otherDigits = RegExp(r'[\u0660-\u0669\u06f0-\u06f9\uff10-\uff19]');
final _numbers = _readNumbers();

int? readNumber() => _numbers.isEmpty ? null : _numbers.removeAt(0);

// The input has the score and the level, or else nothing.
List<int> _readNumbers() {
  final text = _readText()
      .replaceAll(_marks, '')
      .replaceAllMapped(_otherDigits, (d) => '${d[0]!.codeUnitAt(0) % 16}')
      .replaceAll('\u2212', '-')
      .trim();
  if (text.isEmpty) return [];
  final match = RegExp(r'^([+-]?\d+)\s+(\+?\d+|-0+)$').firstMatch(text);
  if (match == null) _badInput(text);
  final words = [match[1]!, match[2]!];
  if (words.any((word) => double.parse(word).abs() > 1e12)) _badInput(text);
  return words.map(int.parse).toList();
}

String _readText() {
  final bytes = <int>[];
  for (var byte = stdin.readByteSync(); byte >= 0;) {
    bytes.add(byte);
    byte = stdin.readByteSync();
  }

  // Some Windows programs save text as UTF-16.
  final (low, high) = switch (bytes) {
    [0xff, 0xfe, ...] => (0, 1),
    [0xfe, 0xff, ...] => (1, 0),
    _ => (0, 0),
  };
  if (low == high) return utf8.decode(bytes, allowMalformed: true);
  return String.fromCharCodes([
    for (var at = 0; at + 1 < bytes.length; at += 2)
      bytes[at + high] * 256 + bytes[at + low],
  ]);
}

Never _badInput(String text) {
  stderr.writeln('BadInput: ${jsonEncode(text)}');
  exit(2);
}
