// Finding a program in a folder, and building it in its language.

export const languages = {
  "question-loses-lines":
    "Warning: {file}:{line} waits for question(), which works only at a keyboard. With piped input, it loses lines. When no line is left, Node ends the program there. Read the lines like this:\n  for await (const line of rl) console.log(line);",
  "no-cargo": "{path} is a Cargo project, but cargo is not on the PATH",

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

  "module-not-installed":
    "the module {module} was not found, and {file} lists packages that are not installed: {names:some}",
  "elm-no-project":
    '{file} is in no Elm application: there is no elm.json with "source-directories" in its folder or above it',
  "elm-no-main": "{file} has no main, so it cannot run by itself",
  "elm-no-ports": "{file} cannot print: an Elm program reads and prints through these two ports",
  "elm-use-starter": "make an Elm project with kata start, and copy your code into its src folder",

  "no-main-method": "{file}: no class has a main method",
  "no-cargo-program": "The Cargo project has no program to build.",
  "main-class": "The program starts in the class {name}.",
  "virtual-environment": "Python ran in the virtual environment {path}.",

  "java-not-utf-8":
    "{file} is not saved as UTF-8. It may be in a Windows code page, and the file does not say which. Save it as UTF-8.",
  "java-too-old":
    "{file}:{line} needs Java {needed} or later, and the installed Java is version {installed}:",
  "java-main-too-new":
    "the main method in {file} needs Java {needed} or later, and the installed Java is version {installed}. This form works in every version:",

  "other-dialect": "The program does not build as {usual}, so it was built as {name}.",
  "variable-unclosed-quote": "the variable {name} has a quote that is not closed: {text}",
} as const;
