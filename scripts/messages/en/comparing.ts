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
  "page-lines": "{count|line} of code",
  "page-is-cut": "The rest is left out, to keep this page small.",
  "page-speed": "Speed",
  "page-start-up": "Start-up",
  "page-large": "A large input",
  "page-differences": "Where the two differ",
  "page-diff-legend":
    "A line with − is only in the first solution, and a line with + only in the second. There are many right ways to write a program.",
  "page-same-lines": "{count|line} that both have",
} as const;
