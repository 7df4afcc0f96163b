// The grading of a class.

export const grading = {
  "too-many-entries": "it holds more than {count:grouped} files and folders, which is the limit",
  "too-large-unpacked": "it holds more than {mib} MiB when it is unpacked, which is the limit",
  "zips-too-deep": "it holds zips inside zips, more than {count} deep, which is the limit",
  "zip-is-broken": "{name} is damaged, or is not a zip ({reason})",
  "zip-has-password": "{name} is locked with a password",
  "zip-method":
    "{name} is packed with the method {method}, which kata cannot open; unpack it yourself",
  "is-a-link": "{name} is a link, so it is left out",
  "path-not-allowed": "the zip has a path that is not allowed: {name}",
  "name-is-used-twice": "it holds two files that are both called {name}",
  "several-solutions": "{path} holds several solutions: {names:some}",
  "may-be-the-work":
    "the program does not pass every case, and the real work may be in a file that it does not use: {names:some}",
  "needs-what-is-missing":
    "the program needs {name}, which is neither in the submission nor installed here",
  "given-files-do-not-fit": "the program does not fit the starter's files that were added to it",
  "may-belong-with-another":
    "this file does not compile alone, or does nothing alone, so it may belong with another; put each student's files in one folder",
  "may-need-earlier-files":
    "the last hand-in is no whole program, and an earlier one has other files: {names:some}",
  "last-hand-in-unknown":
    "it was handed in several times, and kata cannot read which of these dates is the last: {names:some}",
  "output-right-status-wrong":
    "on {count|case} the output is right, and only the exit status is not 0, as with void main in C, or an error after the last line",
  "is-another-format": "{name} is not source code: it was saved in the format {format}",
  "is-not-text": "{name} is not plain text, or was saved in an encoding that kata cannot tell",
  "may-need-newer-python":
    "the program has a line that the Python here refuses, and that Python 3.12 or later may accept",
  "may-need-other-compiler":
    "the program does not compile here, but other compilers may accept it: it has void main, or lacks an #include",
  "lacks-a-return":
    "a function that should return a value has no return, and only some compilers make such a program work",
  "may-start-another-way":
    "the program imports its files as a package, so it may have to be started in another way",
  "saved-in-code-page": "a file is not saved as UTF-8; save it again with that encoding",
  "has-windows-line-ends":
    "{name} is a script with the line ends of Windows, which may keep it from working here",
  "own-file-not-found":
    "the program opens its own file {name} by a path that does not lead to it here",
  "stopped-by-sandbox":
    "the program tried to write outside its own folder or to use the network, and the sandbox allows neither",
  "has-two-versions": "{name} is defined twice, so the files may hold two versions of the work",
  "program-is-outside": "the project names a main file that is not in the submission",
  "any-program-fails": "even a {language} program that does nothing fails here:",
  "nobody-passes":
    "none of the {count|submission} passes a case, so the cases may not fit the task that the class was given",

  "not-graded": "This submission could not be graded, for this reason:",
  "nothing-handed-in": "The submission is empty.",
  "handed-in-late": "It was handed in late.",
  "last-hand-in-counts": "It was handed in {count} times. The last one counts: {date}.",
  "not-used": "These files were not graded: {names:some}.",
  "unchanged-starter": "This is the starter, unchanged.",
  "only-silent-cases": "A case that expects no output counts only if another case passes too.",
  "names-not-utf-8": "Some file names are not in UTF-8, so their letters may be wrong here.",
  "graded-no-build": "The program does not compile.",
  "graded-too-slow": "The program ran out of time on at least one case.",
  "graded-too-much-memory": "The program was stopped for using too much memory.",
  "read-under-own-name": "{from} was read as {to}.",
  "given-files-added":
    "These files of the starter were not handed in, so they were added: {names:some}.",

  "part-other-cases": "Other cases",
  "feedback-for": "Your feedback on the exercise {name}",
  "feedback-score": "Your program passed {passed} of {total|case}.",
  "feedback-all-pass": "Your program passed all {total|case}. Well done!",
  "feedback-what-is-a-case": "A case is one input, with the right output for it.",
  "feedback-needs": "This stage needs: {needs}.",
  "feedback-generated": "New inputs, made at random by the same rules. Everyone got the same ones.",
  "feedback-ask-teacher":
    "Ask your teacher what to do next. You may need to hand in your program's source files again.",
  "feedback-to-fix": "What to fix first",
  "feedback-other-failures": "{count|other case} failed",
  "feedback-source": "Your source",

  "not-a-download": "expected a folder or a .zip file, got {path}",
  "no-submissions": "no submission found in {path}",
  "expected-submissions":
    "expected a download from {names:or}, or a folder, a zip or a source file for each student",
  "grade-needs-out": "grade needs a folder to write to, as in this example:",
  "out-is-read":
    "grade never changes {other}, so it cannot write to {path}; choose another folder with --out",
  "not-our-file": "{path} exists, and no earlier grading wrote it",
  "out-holds-other": "{path} holds the grades of the exercise {name}",
  "cannot-replace": "cannot write to {path}; if a program such as Excel has it open, close it",
  "move-or-choose": "move it away, or choose another folder with --out",
  "grades-not-written": "no grade was written, and those of an earlier grading are as they were",
  "grade-needs-sandbox":
    "grade runs other people's programs, and there is no sandbox here to keep them from your files",
  "grade-with-trust": "if you trust every submission, or this computer is one to throw away, run:",
  "changed-while-grading":
    "{path} changed while the class was graded, perhaps by a submission; restore it, and grade again",
  "graded-in-sandbox": "Each submission runs in a sandbox.",
  "graded-on-trust": "There is no sandbox: each submission can read and change your files.",
  "kept-edited-file": "You had edited {path}. Your version is now {kept}",
  "kept-earlier-grading": "The earlier grading, with any edits of yours, is now in {path}",
  "download-is-from": "This is a download from {name}, with {count|submission}.",
  "download-is-plain":
    "This is a plain download, with {count|submission}: a folder or a file each.",

  "graded-on":
    "Each submission gets {fixed|fixed case} and {generated|generated input} (seed {seed}).",
  "graded-on-fixed":
    "Each submission gets {count|fixed case}, and no generated inputs. So a program that only prints the known answers can pass.",
  "belong-to-nobody":
    "These files of the download are no student's work, so they were not graded: {names:all}.",
  "grading-progress": "Graded {done} of {total}.",
  "timing-out": "Timing out: {names:some}",
  "how-many-graded": "{graded} of {total|submission} got a grade.",
  "may-know-the-answers":
    "It passes every fixed case, but fails {failed} of {total|generated input}. It may only print the known answers.",
  "passes-nothing": "It runs, but passes no case.",
  "has-own-command": "It ran with its own commands, from its kata.json.",
  "wrote-grades": "Wrote {path}: a row for each student",
  "wrote-class": "Wrote {path}: the class at a glance; open it in a browser",
  "wrote-feedback": "Wrote {path}: a page to send to each student",
  "offer-same-grading": "To grade again on the same inputs:",

  "class-title": "{name}: {count|submission}",
  "class-median": "Median grade",
  "class-all-pass": "Pass every case",
  "class-not-graded": "Not graded",
  "class-look": "Look at these before you hand the grades back",
  "class-mistakes": "Mistakes that students share",
  "class-mistakes-method":
    "Each student is counted once, at the first case that they fail. The students of a group print the same wrong line of output there, or get the same error. The example is from the first of them.",
  "class-own-mistakes": "Mistakes that only one student makes",
  "class-count": "{count|student}",
  "class-shared-notes": "Notes that hold for several students",
  "class-see-above": "See above",
  "class-students": "Students",
  "class-student": "Student",
  "class-grade": "Grade",
  "class-note": "Note",
  "class-method": "How the class was graded",
} as const;
