// Finding and building a solution, and the programs in an exercise's folder.

export const programs = {
  "no-such-path": "there is no file or folder {path}",
  "not-a-source-file": "{path} is not a regular file",
  "unknown-extension":
    "expected a file ending in {extensions:all}, or one that starts with #!, got {path}",
  "no-toolchain": "this program needs the {language} toolchain, but {names:or} is not on the PATH",
  "toolchain-does-not-work": "the {language} toolchain does not work here; it says this:",
  "toolchain-cannot-build":
    "the {language} toolchain cannot build even a small program that is right; it says this:",
  "toolchain-version":
    "this project needs another version of {language} than the one that is installed:",
  "install-toolchain": "install {language} from this page, then open a new terminal:",
  "question-loses-lines":
    "Warning: {file}:{line} waits for question(), which works only at a keyboard. With piped input, it loses lines. When no line is left, Node ends the program there. Read the lines like this:\n  for await (const line of rl) console.log(line);",
  "no-cargo": "{path} is a Cargo project, but cargo is not on the PATH",

  "empty-command": "expected a command after --, got nothing",
  "command-not-found": "cannot run the command {name}: not found",
  "command-not-executable":
    "cannot run the command {name}: it is not executable, or needs ./ before its name",
  "dashes-before-command": "to run a command, put -- before it",
  "dashes-in-powershell": 'PowerShell drops a bare --, so there type it in quotes: "--"',

  "folder-is-empty": "no program found: {path} is empty",
  "folder-has-no-program": "no program found: {path} holds {names:some}",
  "expected-one-main-file":
    "expected one main file, such as main.py; you can also name the source file itself",
  "other-language": 'for any other language, give a command after --, or a "command" in kata.json',
  "several-programs": "several programs found: in {path}, got {names:some}",
  "choose-a-program": "to choose one, run one of these commands:",
  "several-main-classes": "{file} has several classes with a main method: {names:some}",
  "name-the-main-class": "to choose one, give the file the name of that class",
  "defined-twice":
    "the program needs {symbol}, which is defined in more than one file: {names:some}",
  "remove-a-definition": "move the files that you do not use out of the folder",

  "package-not-installed": "{label} needs the package {name}, which is not installed",
  "some-package-not-installed": "{label} needs a package, which is not installed",
  "module-not-installed":
    "the module {module} was not found, and {file} lists packages that are not installed: {names:some}",
  "fetch-in-folder": "to fetch it, run this in {path}:",
  "build-disk-full":
    "the disk that holds the temporary folder {path} is full (no space left), so nothing can be built",
  "make-room-to-build": "make room on it, or set TMPDIR to another folder",

  "elm-no-project":
    '{file} is in no Elm application: there is no elm.json with "source-directories" in its folder or above it',
  "elm-no-main": "{file} has no main, so it cannot run by itself",
  "elm-no-ports": "{file} cannot print: an Elm program reads and prints through these two ports",
  "elm-use-starter": "make an Elm project with kata start, and copy your code into its src folder",

  "tool-failed": "{name} failed.",
  "no-main-method": "{file}: no class has a main method",
  "no-cargo-program": "The Cargo project has no program to build.",
  "name-the-folder":
    "Only this file was built. To build those beside it too, name the folder: {path}",

  "entry-point": "The program starts in {file}.",
  "files-left-out": "These files were left out of the build: {names:some}.",
  "main-class": "The program starts in the class {name}.",
  "virtual-environment": "Python ran in the virtual environment {path}.",

  "cannot-start": "cannot start {name}: {reason}",
  "deputy-lost": "something stopped one of kata's own processes, so this run has no result",
  "too-few-open-files": "only {count} files may be open, which is too few: raise ulimit -n",
  "too-large-to-copy":
    "The folder {path} holds more than {files} files or {mib} MiB, which is too much to copy. So the program runs in that folder, and can change its files. To avoid this, give the program a folder of its own.",
  "java-not-utf-8":
    "{file} is not saved as UTF-8. It may be in a Windows code page, and the file does not say which. Save it as UTF-8.",

  "name-or-folder":
    "{name} is one of our exercises, and also an exercise's folder here. For ours, go to another folder. For this one, write:",
  "no-exercise-file": "{path} has no exercise.json, which every exercise's folder needs",
  "exercise-has-gone": "the exercise should be in {path}, but there is no exercise.json there",
  "mend-exercise-path": "put the exercise's folder back, or correct its path in {file}",
  "no-task": "{name} has no task: its README.md is missing",

  "works-without-reference":
    "an exercise that was handed out without it can still be started, and its cases still check a solution",

  "generated-with": "The generator printed this input for seed {seed} and size {size}.",
  "generator-ignores-seed":
    "Warning: {path} seems to ignore its seed, which is its first argument. At size {size}, it printed the same input for {count|seed}.",
  "generator-not-repeatable":
    "Warning: {path} printed two different inputs for one seed and size, so a result cannot be repeated. Its random numbers must come from its seed, which is its first argument.",
  "generator-fails": "the generator {path} failed for seed {seed} and size {size}",
  "reference-fails": "the reference {path} failed on the input for seed {seed} and size {size}",
  "reference-rejects-input":
    "the reference rejects a generated input, which is a bug in the exercise and not in your solution",
  "no-inputs-file": "generated inputs come from {path}, and it is missing",
  "main-never-runs": "{path} must end with this call: run(main, help)",
  "part-does-not-compile": "{path} does not compile:",
  "generated-input-was": "the input was:",
  "fault-of-exercise": "this is a fault in the exercise, and says nothing about any solution",

  "exercise-passes": "{path} passes {count|case}.",
  "starter-is-sound": "{path} builds and does not pass, as a starter should.",
  "reference-accepts": "The reference accepts {count|generated input}, of sizes 1 to {size}.",
  "cases-in-no-stage": "These cases are in no stage, so they come last: {names:some}.",
  "exercise-leaves-out": "These are not among an exercise's parts: {names:some}.",
  "offer-to-solve": "This checked the exercise itself. To solve it as a learner does:",
  "stages-misplaced": "stages.json is not read where it is: move it into {path}",
  "starter-has-no-language": "{path} is not named after a language that kata start knows",
  "starter-holds-our-file": "{path} holds {name}, which kata start writes itself: rename it",
  "starter-passes": "{path} passes every case, so it leaves a learner nothing to do",
  "two-parts": "{one} and {other} could each be the {name}: keep one",
  "two-languages": "{one} and {other} are both {name}: keep one",
  "setting-beside-checker": '{file} sets "{key}", but {path} judges the output: keep one',
  "settings-allowed":
    '"timeout" is a number of seconds, above 0 and at most {most}. "tolerance" is a number from 0. "tokens", "ignoreWhitespace" and "ignoreCase" are true or false.',
  "handed-out": "{path} has no reference and no answers, so it was not checked itself.",
} as const;
