// The steps that a program took.

export const steps = {
  "--steps": "show every step that the program took",
  "offer-steps": "To see every step:",

  "steps-for-line": "What your program did for {text:quoted}:",
  "steps-for-lines": "What your program did for {text:quoted} (input lines {first} to {last}):",
  "steps-for-case": "What your program did in the case {name}:",
  "steps-show-all": "Show every step",
  "steps-earlier": "Some of what it did earlier:",
  "steps-our-state": "In our solution:",
  "steps-printed": 'It printed "{printed}". Expected "{expected}".',
  "steps-printed-apart": "It printed: {printed}\nExpected:   {expected}",
  "steps-printed-extra": "It printed a line too many: {printed}",
  "steps-printed-no-more": "It did not print the expected line: {expected}",

  /** These stand on the lines of the code. */
  "steps-folded": "… {count|more step}",
  "steps-passed-over": "… more steps",
} as const;
