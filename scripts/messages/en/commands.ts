// These are the sentences of the command line and of `check`.

export const commands = {
  "no-such-exercise": "expected an exercise ({choices:or}), got {word:quoted}",
  "no-such-path-either": "there is no such file or folder either",
  "no-such-stage": "{name} has {stages|stage}, and no stage {stage}",
  "no-such-case": "no case to run with {words:or} in its name",
  "name-its-exercise": "{path} has no kata.json, so name its exercise before it",
  "two-exercises": "these folders are for {one} and for {other}: name one exercise first",
  "command-needs-exercise": "expected an exercise or --fixtures before the command",
  "manifest-names-no-exercise": "{path} names no exercise, so it is not clear what to check",
  "add-exercise-key": 'add an "exercise" to it, or name the exercise and the folder, as in:',
  "taken-as-this-folder": "You are inside {path}, so this folder was used.",
  "no-answer": "{name} has no model answer",
  "no-reference": "this needs the reference solution of {name}, which has none",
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
for other names, say which files are which, as in --input json --expected parsed`,
  "no-file-fits": "no file fits {names:or}; a pattern starts inside that folder",
  "flag-needs-flag": "{word} needs {other}",
  "name-a-solution": "name the solution to check, or a command after --",
  "update-needs-fixtures":
    "--update needs --fixtures: an exercise's expected text comes from its rules\nin an exercise of your own, name its folder and no solution: its reference writes the files",
  "update-takes-one": "--update takes one solution, since several could disagree",
  "two-reports-shown":
    "only one report can go to standard output: send the others to files, as in --reporter json=report.json",
  "nothing-to-check": "there is nothing to check here or in any folder below",
  "passed-over":
    "Not checked, because their kata.json names no exercise and no suite: {names:some}.",
  "column-suite": "suite",
  "run-case": "Run it:",
  building: "Building {name}",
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

  "column-solution": "solution",
  "column-passed": "passed",
  "column-stage": "stage",
  "column-first-failure": "first failure",
  done: "done",
  "reached-cases": "{passed} of {total} cases",
  "building-all": "Building the solutions",

  comparing: "{name}: Comparing: {count|input} tried",
} as const;
