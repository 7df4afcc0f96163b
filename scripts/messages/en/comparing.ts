// What `compare` finds, and its page.

export const comparing = {
  "compare-needs-solution": "go into a folder that kata start made, or name it after kata compare",
  "compare-example":
    "for any other solution, name its exercise too, as in: kata compare score main.py",
  "no-generator": "this needs the input generator of {name}, which has none",

  shrinking: "{name}: Shrinking: {count|input} tried",
  timing: "Timing",

  "no-difference": "No difference in {runs|input} (seed {seed}).",
  "a-difference": "A difference after {runs|input} (seed {seed}).",
  "nothing-compared": "Nothing was compared (seed {seed}).",
  "both-agree": "Your solution and ours agree on every input that was tried.",
  "both-agree-with-cases":
    "Your solution passes the exercise's cases, and agrees with ours on every input that was tried.",
  "fails-own-case": "It got the generated inputs right, but it fails the exercise's case {name}.",
  "how-many-agree-with-cases":
    "{passed} of {total|solution} gave the right output on {runs|generated input} and {cases|case} (seed {seed}).",
  "how-many-agree":
    "{passed} of {total|solution} gave the right output on {runs|generated input} (seed {seed}).",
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
  "column-small-time": "start-up",
  "column-large-time": "large input",
  "column-lines": "lines",
  "agrees-means": '"agrees" means that it printed the same as our reference solution every time.',
  "ratio-means":
    "2.0× means twice the time of the fastest. A time with no × is no slower, apart from noise.",
  "small-time-tie": "There is no clear difference in start-up: times vary from run to run.",
  "large-time-tie": "There is no clear difference on the large input: times vary from run to run.",
  "result-slow": "slow",
  "peak-means": "MiB is the most memory that it held. A dash means that it was not measured.",
  "page-peak": "at most {mib} MiB of memory",

  "page-title": "{name}: {count|solution}",
  "page-your-cases": "Your cases",
  "page-solution": "Solution",
  "page-passed": "Passed",
  "page-all-pass": "all pass",
  "page-failures": "First failures",
  "page-next-failures": "The next {count} of its {total|failure}",
  "page-sources": "Sources",
  "page-verdict": "Result",
  "page-lesson": "The lesson",
  "page-programs": "The programs",
  "page-study": "Compare your program with ours",
  "page-side-by-side": "Side by side",
  "page-yours": "Your program",
  "page-seed-means":
    "The seed is the number that the generated inputs are made from. To get the same ones again, add --seed {seed}",
  "page-none-in":
    "We have not written this one in {wanted}, so it is shown in {shown}. No lines are marked.",
  "page-snippet-none-in": "{shown} (we have not written this in {wanted})",
  "page-range-method":
    "A program's time varies from run to run. These are its quickest and slowest runs.",
  "page-median-method": "Each time is the middle one of several runs.",
  "page-answer": "Our answer",
  "page-approach": "Another approach: {label}",
  "page-answer-folded": "This gives the answer away. Try to fix your own program first.",
  "page-marked-lines":
    "These lines of code differ between the two programs. A line that differs is not wrong.",
  "page-same-code": "The two programs have the same code, apart from comments, spacing and order.",
  "page-two-languages": "The two programs are in different languages, so no lines are marked.",
  "page-too-different": "Too many lines differ to mark them.",
  "page-given-lines": "{count|line} from the starter",
  "page-time-and-length": "Time and length",
  "page-small-time": "Start-up",
  "page-small-time-method": "The input is small.",
  "page-large-time": "A large input",
  "page-large-time-method": "The input has {count:grouped} actions.",
  "page-tie": "No clear difference.",
  "page-length": "Length",
  "page-lines": "{count|line}",
  "page-length-method":
    "Blank lines, comments and the starter's ready files do not count. A shorter program is not always a clearer one.",
  "page-is-cut": "The rest is left out, to keep this page small.",
} as const;
