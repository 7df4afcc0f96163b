// Building and running a program, and the sandbox.

export const running = {
  "run-needs-solution": "run needs an exercise or a solution, as in: kata run wumpus",
  "run-in-folder": "in a folder that kata start made, it runs your solution",
  "type-input": "Your program is running. Type its input, as in input.txt. {keys} ends it.",
  "run-input-file": "to give a program a file as its input, write: kata run --case input.txt",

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
  "empty-command": "expected a command after --, got nothing",
  "command-not-found": "cannot run the command {name}: not found",
  "command-not-executable":
    "cannot run the command {name}: it is not executable, or needs ./ before its name",
  "dashes-before-command": "to run a command, put -- before it",
  "dashes-in-powershell": 'PowerShell drops a bare --, so there type it in quotes: "--"',

  "package-not-installed": "{label} needs the package {name}, which is not installed",
  "some-package-not-installed": "{label} needs a package, which is not installed",
  "fetch-in-folder": "to fetch it, run this in {path}:",
  "build-disk-full":
    "the disk that holds the temporary folder {path} is full (no space left), so nothing can be built",
  "make-room-to-build": "make room on it, or set TMPDIR to another folder",

  "tool-failed": "{name} failed.",
  "name-the-folder":
    "Only this file was built. To build those beside it too, name the folder: {path}",

  "entry-point": "The program starts in {file}.",
  "files-left-out": "These files were left out of the build: {names:some}.",
  "cannot-start": "cannot start {name}: {reason}",
  "too-few-open-files": "only {count} files may be open, which is too few: raise ulimit -n",
  "too-large-to-copy":
    "The folder {path} holds more than {files} files or {mib} MiB, which is too much to copy. So the program runs in that folder, and can change its files. To avoid this, give the program a folder of its own.",
  "name-or-folder":
    "{name} is one of our exercises, and also an exercise's folder here. For ours, go to another folder. For this one, write:",
  "no-exercise-file": "{path} has no exercise.json, which every exercise's folder needs",
  "exercise-has-gone": "the exercise should be in {path}, but there is no exercise.json there",
  "mend-exercise-path": "put the exercise's folder back, or correct its path in {file}",
  "works-without-reference":
    "an exercise that was handed out without it can still be started, and its cases still check a solution",

  "reference-rejects-input":
    "the reference rejects a generated input, which is a bug in the exercise and not in your solution",
  "generated-input-was": "the input was:",
  "offer-to-solve": "This checked the exercise itself. To solve it as a learner does:",
  "handed-out": "{path} has no reference and no answers, so it was not checked itself.",
  "--trust": "run edits and submissions with no sandbox",
  "server-lost": "something stopped one of kata's own processes, so this run has no result",
  "sandbox-needs-linux":
    "there is no sandbox on this system. kata has one on Linux, also in WSL 2 or a virtual machine",
  "no-bubblewrap":
    "there is no sandbox here, because bubblewrap is not installed. On Debian or Ubuntu, install it like this:",
  "sandbox-refused": "there is no sandbox here, because bubblewrap does not work; it says this:",
  "allow-sandbox":
    "bubblewrap needs user namespaces, which most containers forbid. On Ubuntu 24.04, allow them like this:\n  sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0",
  "fails-in-sandbox":
    "that happened inside the sandbox. If you trust the programs, run them without it:\n  --trust",
} as const;
