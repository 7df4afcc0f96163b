// What the commands ask for, do, find and offer.

export const commands = {
  "no-such-exercise": "expected an exercise ({choices:or}), got {word:quoted}",
  "no-such-path-either": "there is no such file or folder either",
  "no-such-language": "expected a language ({choices:or}), got {word:quoted}",
  "no-such-stage": "{name} has {stages|stage}, and no stage {stage}",
  "no-such-case": "no case to run with {words:or} in its name",
  "name-its-exercise": "{path} has no kata.json, so name its exercise before it",
  "two-exercises": "these folders are for {one} and for {other}: name one exercise first",
  "command-needs-exercise": "expected an exercise or --fixtures before the command",
  "manifest-names-no-exercise": "{path} names no exercise, so it is not clear what to check",
  "add-exercise-key": 'add an "exercise" to it, or name the exercise and the folder, as in:',
  "taken-as-this-folder": "You are inside {path}, so this folder was used.",
  "compare-needs-solution": "go into a folder that kata start made, or name it after kata compare",
  "compare-example":
    "for any other solution, name its exercise too, as in: kata compare score main.py",
  "run-needs-solution": "run needs an exercise or a solution, as in: kata run wumpus",
  "run-in-folder": "in a folder that kata start made, it runs your solution",
  "type-input": "Your program is running. Type its input, as in input.txt. {keys} ends it.",
  "answer-needs-exercise":
    "go into a folder that kata start made, or name an exercise, as in: kata answer score",
  "no-answer": "{name} has no model answer",
  "answer-leaves-out": "the rest is the same as in the starter: {names:all}",
  "no-sample": "{name} has no case to serve as a sample input",
  "inside-cases":
    "{folder} is among an exercise's cases, which are in {path}. Choose a folder outside them.",
  "no-answer-in": "{name} has an answer in {choices:or}, but not in {word:quoted}",
  "no-reference": "this needs the reference solution of {name}, which has none",
  "no-generator": "this needs the input generator of {name}, which has none",

  wrote: "Wrote {path}",
  "wrote-task": "Wrote {path}: the task",
  "wrote-english-task": "Wrote {path}: the task, which has no translation",
  "wrote-task-page": "Wrote {path}: the same task, to read in a browser",
  "wrote-given": "Wrote {path}: a part of the program that is done for you",
  "wrote-for-editor": "Wrote {path}: helps your editor to find mistakes",
  "wrote-solution": "Wrote {path}: your solution",
  "wrote-input": "Wrote {path}: a sample input",
  "wrote-expected": "Wrote {path}: the right output for it",
  "wrote-manifest": "Wrote {path}: tells kata which exercise this is",
  "go-into": ({ folder }: { folder: string; names: readonly string[] }) =>
    `${folder === "." ? "Read" : "Go into {folder}, read"} README.md, and write your answer in {names:all}.`,
  adopted:
    "Your program {file} was here already, so it is your solution. No file of yours was changed.",
  "not-checked": "{file} was not checked: this folder does not say which exercise it is for.",
  "offer-adopt": "To tell it, run the command for your exercise. It changes no file of yours:",
  "offer-own": "This checked our reference solution, and not yours. To check your own:",
  "offer-compare": "Next, try it on generated inputs:",
  "offer-answer": "Read our model answer:",
  "offer-page": "See the two side by side, on a page:",
  "offer-next": "Start the next exercise:",
  "offer-go-on": "To go on:",
  "offer-start": "To start {name}, in Python or another language:",
  "no-stages": "--stage needs an exercise that has stages",
  "no-case-in": "no case to run in {names:all}",
  "several-cases": "several cases have that in their name: {names:some}",
  "folder-holds": "the folder holds {names:some}",
  "it-is-empty": "the folder is empty",
  "ways-to-name-cases": `a case is an input and its expected output, named in one of these ways:
  sum.in with sum.out or sum.ans
  input/input00.txt with output/output00.txt
  in1.txt with ans1.txt or out1.txt
  01 with 01.a
for inputs with another extension, add --input <extension>`,
  "flag-needs-flag": "{word} needs {other}",
  "name-a-solution": "name the solution to check, or a command after --",
  "update-needs-fixtures":
    "--update needs --fixtures: an exercise's expected text comes from its rules\nin an exercise of your own, name its folder and no solution: its reference writes the files",
  "update-takes-one": "--update takes one solution, since several could disagree",
  "two-reports-shown":
    "only one report can go to standard output: send the others to files, as in --reporter json=report.json",
  "nothing-to-check": "there is nothing to check here or in any folder below",
  "offer-to-begin": "To start an exercise:",
  "run-case": "Run it:",
  "offer-next-plain":
    "The next exercise has only a plain starter for {name}, so you write more yourself. For the lesson's starter, replace {name} with {choices:or} in this command:",
  "offer-check": "This command tells you what to do next:",
  "offer-open": "This one keeps the task and your result on a page, beside your editor:",
  "open-needs-folder": "go into a folder that kata start made, or name it after kata open",
  "page-is-at": "Your page is at {address}",
  "run-input-file": "to give a program a file as its input, write: kata run --case input.txt",

  building: "Building {name}",
  checking: "Checking {name}",
  "cases-done": "{done} of {total} cases, {failed} failed",
  watching: "Watching for changes. Press Ctrl-C to stop.",
  interrupted: "interrupted before the end",

  "at-stage": "Stage {stage} of {stages}, {name}: {passed} of {total|case} passed",
  "stage-needs": "This stage needs: {needs}. The task says more.",
  "all-stages-pass": ({ stages }: { stages: number }) =>
    stages === 1 ? "The stage passes. Well done!" : "All {stages} stages pass. Well done!",
  "strict-cases-fail": "Every stage passes, but {count|strict case} failed.",
  "other-cases-fail": "Every stage passes, but {count|other case} failed.",
  "more-failed": "{count} more failed: {names:some}",

  "strict-left-out": "The strict/ cases are left out; --strict adds them.",
  "stopped-at-first": "Stopped at the first failure, with {count} not run.",
  "wrote-page": "Wrote {path}. Open it in a browser.",

  "column-exercise": "exercise",
  "column-folder": "folder",
  "column-solution": "solution",
  "column-passed": "passed",
  "column-stage": "stage",
  "column-stages": "stages",
  "column-reached": "reached",
  "column-first-failure": "first failure",
  done: "done",
  "could-not-check": "not checked",
  "not-started": "not started",
  "reached-stage": "stage {stage} of {stages}: {name}",
  "reached-cases": "{passed} of {total} cases",
  "cannot-check": "Cannot check {folder}:",
  "building-all": "Building the solutions",

  comparing: "{name}: Comparing: {count|input} tried",
  shrinking: "{name}: Shrinking: {count|input} tried",
  timing: "Timing",

  "no-difference": "No difference in {runs|input} (seed {seed}).",
  "a-difference": "A difference after {runs|input} (seed {seed}).",
  "nothing-compared": "Nothing was compared (seed {seed}).",
  "how-many-agree":
    "{passed} of {total|solution} gave the right output on {runs|generated input} (seed {seed}).",
  "both-agree": "Your solution and ours agree on every input that was tried.",
  "not-repeatable":
    "The solution is not repeatable: on another try, it got this input right. Look for random numbers, " +
    "the time, a value that is never set, or a file that its runs share. No case is saved for it.",
  "out-of-time": "Shrinking ran out of time, so a smaller input may exist.",
  "saved-as": "Saved as {path}",
  "too-slow-to-time":
    "A limit stopped it on the very large input that we use for timing. That does not count against it.",

  "result-agrees": "agrees",
  "result-differs": "differs",
  "result-no-build": "no build",
  "result-not-run": "not run",
  "column-result": "result",
  "column-start-up": "start-up",
  "column-large-input": "large input",
  "column-lines": "lines",
  "agrees-means": '"agrees" means that it printed the same as our reference solution every time.',
  "ratio-means": "2.0× means twice the time of the fastest.",
  "result-slow": "slow",
} as const;
