// How cases and other files are read, and what judges a case.

export const cases = {
  layout: "Cases were found in the layout: {input} with {output}.",
  "left-out-inputs": "Left out, with no expected output: {files:some}.",
  "left-out-others": "Left out, with no input: {files:some}.",
  "left-out-spares": "Left out, because the case has another such file: {files:some}.",
  "left-out-settings": "Not used, because a case cannot set variables: {files:some}.",
  "other-layout": "These look like inputs in another layout: {files:some}. To read them, add:",
  "offer-readings": "Say which you mean, with one of these:",
  "status-only": "{path} holds no expected output, so standard output was not checked there.",
  "left-out-of-package":
    "Left out, because a Kattis package does not run solutions on them: {files:some}.",

  "case-has-no-input": "{path} has no input beside it",
  "case-has-no-output": "{input} has no expected output: write {output}, or let --update create it",
  "two-expected-files": "{input} has two expected outputs, {one} and {other}: keep one",
  "expected-file-taken":
    "the expected output of {input} would be {output}, which has another use: rename one",
  "expected-file-is-input":
    "{output} and the input {input} are the same file, so --update would overwrite an input",
  "input-or-output": "{path} could be the expected output of {input}, or an input of its own",
  "not-all-cases-read":
    "some cases are named in a way that kata does not know, and would not be run",
  "two-readings": "{path} fits two cases",
  "not-arguments": "{file} cannot be split into arguments: close each quote, and use no NUL",
  "args-too-long": "{file} is too large: a case's arguments may take at most 64 KiB",
  "is-link": "{file} is a link, and another case may depend on the file that it leads to",
  "is-shared": "{file} is also the expected file of another case, through a link",
  "name-not-utf-8": "the name of {path} is not valid UTF-8: rename it",
  "link-leads-nowhere": "{path} cannot be read: it may be a link that leads nowhere",
  "not-a-file": "{path} is not a regular file, but a named pipe, a socket or a device",
  "no-folder-of-cases": "expected a folder of fixtures, but there is none at {path}",
  "not-an-exit-status": "{file}: expected an exit status from 0 to 255, got {text:quoted}",
  "expected-file-too-large": "{file} is too large: an expected file may hold at most {mib} MiB",
  "is-read-only": "{file} is read-only",
  "is-compiled-program": "{file} is a compiled program",
  "stage-case-twice": "{file} lists {name} twice",
  "stage-case-unknown": "{file} lists {name}, which is no case",
  "names-of-cases": "the cases have these names: {names:some}",
  "more-faults": "and {count} more",

  "not-yaml": "{file} is not valid YAML: {reason}",
  "expected-keys": "{file} must hold keys with their values",
  "missing-key": "{file} needs the key {key:quoted}",
  "unknown-key": "{file} has the key {key:quoted}, which kata does not know",
  "keys-allowed": "the keys are: {choices:all}",
  "keys-conflict": "{file}: a suite cannot have both {one:quoted} and {other:quoted}",
  "suite-needs-program": '{file}: the suite {name} needs a "command" or a "solution", and not both',
  "suites-share-file":
    "the suites {one} and {other} would both write {path}: choose one with --case",
  "wrong-value": "{file} has a wrong value for {key:quoted}",

  "kattis-default":
    "{path} is a Kattis package, so its output is compared as the default validator does it.",
  "kattis-own": "{path} is a Kattis package, so its own validator judges: {names:all}.",
  "kattis-overruled":
    "{path} is a Kattis package, but output is judged by {flags:words}, as you asked.",
  "kattis-flags": "The validator's flags are: {flags:words}.",
  "kattis-flags-vary": "The validator's flags differ from case to case: {flags:some}.",
  "kattis-limits": "Its limits are the same as these options: {flags:words}",
  "kattis-memory-unmeasured":
    "Its memory limit of {mib} MiB is not checked, because this system cannot measure memory.",
  "kattis-no-score": "It gives scores, but here a case only passes or fails.",
  "kattis-no-include": "The code in {path} is not added to solutions.",
  "kattis-unknown-format":
    "{file}: expected the format legacy, 2023-07 or 2025-09, got {text:quoted}",
  "kattis-unknown-validation":
    "{file}: expected the validation default or custom, got {text:quoted}",
  "kattis-no-validator": "{file} asks for a custom validator, but output_validators/ holds none",
  "kattis-unknown-flag": "{path}: the default validator has no flag {word}",
  "kattis-needs-number": "{path}: expected a number from 0 after {word}",
  "kattis-needs-files": "the case {path} gives a solution files of its own, which kata cannot do",
  "kattis-unsupported":
    "{file} says that the problem is {text}, and kata can only give a program one input and judge its output",

  "checker-does-not-compile": "the checker {name} does not compile:",
  "checker-crashed": "the checker {name} crashed on {input}, so that case cannot be judged",
  "checker-failed": "the checker {name} failed on {input}, so that case cannot be judged",
  "checker-statuses": "it must exit with {accepts} to accept, or with {rejects:or} to reject",

  "answer-is-no-output":
    "Not updated: the checker does not accept {path} itself, so it may hold more than an output. To write it anew, remove it.",

  "disk-full": "the disk that holds {path} is full (no space left)",
  "quota-full": "your share of the disk that holds {path} is full",
  "file-too-large": "{path} has reached the limit on a file's size",
  "no-permission": "you have no permission to use {path}",
  "disk-read-only": "the disk that holds {path} is read-only",
  "link-loop": "{path} is a link that leads in a circle",
  "too-many-open-files": "too many files are open; run fewer jobs, or raise ulimit -n",
  "path-too-long": "a path is longer than this system allows: {path:quoted}",
  "utf-16-cut-short": "{file} starts as UTF-16, but is cut short",
  "not-json": "{file} is not valid JSON: {reason}",
  "already-exists": "{path} already exists",
  "nothing-written": "nothing was written; name another folder",
  "report-replaces": "cannot write a report to {path}: it is a solution, a case or another report",
  "report-is-named": "cannot write a report to {path}: a program's source names that file",
  "report-has-no-folder":
    "cannot write a report to {path}: expected a file in a folder that exists",
  "case-changed": "{path} was changed during the check, so its case cannot be judged.",
  "case-removed": "{path} was removed during the check, so its case cannot be judged.",
  "restore-case":
    "If the solution wrote to it, restore the file, and make the solution print its answer only.",
  "not-updated": "{path} was not updated.",
  updated: "Updated {path}",
  "too-many-files": "{path} holds more than 1,000,000 files and folders",
} as const;
