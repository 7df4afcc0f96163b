// These are the sentences of `--help`. An option's sentence has the option's flag as its key.

export const help = {
  "help-kata": "Checks programs that read standard input and print exact text.",
  "help-list": "list the exercises",
  "help-start": "make a folder with an exercise's task and a starter program",
  "help-check": "check a solution, and show the first thing to fix",
  "help-run": "run your solution, or ours, on one case or on what you type",
  "help-compare": "try solutions on generated inputs, and time them side by side",
  "help-answer": "print a model answer",
  "help-status": "show how far you are in each exercise",
  "help-grade": "grade a class from its download, and write feedback",
  "help-help": "show a command's help",

  "argument-exercise": "one that kata list shows, or an exercise's folder",
  "argument-language": "{choices:all}",
  "argument-folder": "default: <exercise>-<language>",
  "argument-solution": "a source file, a folder, or the word answer or reference",
  "argument-words": "an exercise alone runs our solution; flags go to the program",
  "argument-grade-exercise": "a name from kata list, or an exercise's folder",
  "argument-download": "from Moodle or Canvas, or a folder for each student",
  "argument-answer-exercise": "default: that of the folder you are in",
  "argument-answer-language": "default: yours if there is an answer in it, or else typescript",

  "title-usage": "Usage:",
  "title-arguments": "Arguments:",
  "title-options": "Options:",
  "title-commands": "Commands:",
  "group-learning": "Learning:",
  "group-cases": "Cases:",
  "group-inputs": "Inputs:",
  "group-running": "Running:",
  "group-comparing": "Comparing (the default is exact text):",
  "group-reporting": "Reporting:",

  "--help": "show this help",
  "--version": "show the version",
  "--lang": "{choices:or}; default: your folder's language, or else your locale's",
  "--plain": "give a starter that only reads the lines",
  "--watch": "check again each time you save",
  "--stage": "run only this stage",
  "--all": "go on after a stage fails",
  "--strict": "add the cases with untidy and bad input",
  "--case": "run only cases with this text in their name",
  "--fixtures": "use your own folder of inputs and outputs",
  "--input": "the inputs: an extension, or a pattern such as 'in/*.dat'",
  "--expected": "the expected outputs, in the same way",
  "--exit": "the exit status of cases that have no .code file",
  "--update": "write your own cases' expected files",
  "--dry-run": "with --update: show the changes, and write nothing",
  "--bail": "stop at the first failure",
  "--generator": "a program that prints an input for <seed> <size>",
  "--reference": "the solution that gives the right output",
  "--runs": "how many inputs to generate",
  "--seed": "the same seed gives the same inputs",
  "--save": "write the files there, but never over another",
  "--out": "the folder for the grades and the feedback",
  "--timeout": "time limit for each run",
  "--max-output": "limit for each output stream",
  "--memory": "memory limit (default: 2048 for an exercise)",
  "--jobs": "programs to run at once (default: about one a core)",
  "--isolate": "run a command, or a very large folder, in private copies too",
  "--ignore-whitespace": "ignore spaces at line ends, and final blank lines",
  "--ignore-case": "take capital and small letters as the same",
  "--tokens": "compare words, with any whitespace between them",
  "--tolerance": "as --tokens, and numbers may differ by this much",
  "--checker": "let a testlib-style checker decide",
  "--validator": "let a Kattis output validator decide",
  "--reporter": "{choices:all}; repeat it to write files too",
  "with-default": "{text} (default: {value})",

  "unknown-option": "error: unknown option '{word}'",
  "unknown-command": "error: unknown command '{word}'",
  "did-you-mean": "(Did you mean {choices:or}?)",
  "argument-is-missing": "error: missing required argument '{word}'",
  "value-is-missing": "error: option '{word}' argument missing",
  "value-is-invalid": "error: option '{word}' argument '{other}' is invalid. {reason}",
  "options-conflict": "error: option '{word}' cannot be used with option '{other}'",
  "too-many-arguments": "error: too many arguments for '{word}'",
  "expected-whole": "Expected a whole number from {least} to {most}.",
  "expected-amount": "Expected a number above 0 and at most {most}.",
  "expected-margin": "Expected a number from 0, such as 1e-6.",
  "expected-choice": "Allowed choices are {choices:all}.",
  "expected-pattern":
    "Expected an extension such as json, or a path in the folder with one *, such as 'in/*.dat'.",
  "expected-file": "Expected a file's name after the =.",
  powershell: 'PowerShell drops a bare --. Before a command, type it in quotes: "--"',

  "examples-kata": `To begin:
  kata start score python    make the folder score-python, with the first task
  cd score-python            read README.md, and write your answer in main.py
  kata check                 see what to do next`,
  "examples-check": `Examples:
  kata check                            in a folder that kata start made
  kata check mine --watch               the same from outside, on every save
  kata check rpg main.py                any solution, on every case of rpg
  kata check --fixtures tests -- ./sum  your own cases, and any command
  kata check ./sum                      an exercise that you have written
  kata check rpg class/* --reporter csv=grades.csv`,
  "examples-grade": `Examples:
  kata grade rpg submissions.zip --out grades
  kata grade rpg class --out grades --timeout 2 --lang ar`,
  "examples-compare": `Examples:
  kata compare                          in a folder that kata start made
  kata compare rpg main.py              find an input that it gets wrong
  kata compare --generator gen.py --reference brute.py fast.cpp
  kata compare rpg mine answer --reporter html=compare.html`,
  "run-on-case": "give it this case's input, or this file",
  "help-open": "keep the task and your result on a page, as you save",
  "argument-started": "one that kata start made; default: the one you are in",
} as const;
