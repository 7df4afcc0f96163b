// Beginners' mistakes in each language, and what `kata check` must show for each mistake.

import * as assert from "uvu/assert";
import { readStarter, type Sources } from "../toolchains/starters.ts";

type Row = [mistake: string, exercise: string, sources: Sources, shown: RegExp, hasHint?: boolean];

/** Returns a starter with one text replaced. The edited file comes first. */
function editStarter(
  exercise: string,
  language: string,
  file: string,
  old: string,
  text: string,
): Sources {
  const { [file]: source = "", ...others } = readStarter(exercise, language);
  assert.ok(source.includes(old), old);
  return { [file]: source.replace(old, text), ...others };
}

const HEADER = "name, level, health, mana, count = [input() for _ in range(5)]";

// biome-ignore format: one mistake a row
export const LANGUAGE_MISTAKES: readonly Row[] = [
  ["the f is missing", "rpg", { "main.py": `${HEADER}\nprint('"{name}"')` }, /has \{name\} just as your code.*main\.py:2.*\n +f"Hello/s],
  ["a question meets an empty input", "score", { "main.py": 'score = int(input("Score: "))' }, /EOFError.*no line was left.*prints a question.*main\.py:1/s],
  ["a word is converted", "rpg", { "main.py": `${HEADER}\nmana = int(mana)` }, /number from a text.*main\.py:2\n +│ mana = int\(mana\)/s, true],
  ["the loop starts at 1", "rpg", { "main.py": `${HEADER}\nfor _ in range(1, int(count)): print(f'"{name}"')` }, /printed for input lines 1\s+to 6/, true],
  ["a file is read", "rpg", { "main.py": 'open("rpg.in")' }, /file that is not there.*main\.py:1/s, true],
  ["a format has the wrong type", "rpg", { "main.go": 'package main\nimport "fmt"\nfunc main() { fmt.Printf("\\"%d\\"\\n", "Merlin") }' }, /%!d\(string=Merlin\) because a format/],
  ["a line is read twice", "rpg", { "Main.java": 'class Main { public static void main(String[] a) { var in = new java.util.Scanner(System.in);\nwhile (true) in.nextLine(); } }' }, /no line was left.*Main\.java:2/s, true],
  ["the line end is kept", "rpg", { "main.rs": 'fn main() { let mut name = String::new(); std::io::stdin().read_line(&mut name).unwrap(); println!("{name:?}"); }' }, /input line 1 together with a line end.*line\.trim\(\)/s],
  ["the quotes are single", "rpg", { "main.rb": `name = gets.chomp\nputs '"#{name}"'` }, /has #\{name\} just as.*main\.rb:2/s],
  ["a reference is printed", "wumpus", editStarter("wumpus", "perl", "main.pl", "die 'TODO: describe';", "say 'You are in room 1.'; say 'Exits: ' . [2, 5, 8];"), /whole object.*ARRAY\(0x/s],
  ["an object is printed", "rpg", { "main.dart": "class A {}\nvoid main() { print(A()); }" }, /whole object.*Instance of 'A'/s],
  ["a name is misspelled", "rpg", { "main.js": "const name = 1;\nconsole.log(nmae);" }, /not known there.*main\.js:2/s, true],
  ["a function is printed", "rpg", editStarter("rpg", "elm", "src/RolePlayingGame.elm", 'Debug.todo "TODO: introduce"', "Debug.toString (Maybe.withDefault player.name)"), /call it.*<function>/s],
];
