// Finding and building a solution.

export const solutions = {
  "no-such-path": ({ path }: { path: string }) => `there is no file or folder ${path}`,
};
