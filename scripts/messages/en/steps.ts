// The steps that a program took.

export const steps = {
  "--steps": "show every step that the program took",
} as const;
