type Joined<Tables> = Tables extends [infer First, ...infer Rest] ? First & Joined<Rest> : unknown;

/** One table of them all. With hundreds of keys, spreading them would slow every start. */
export function join<Tables extends object[]>(...tables: Tables): Joined<Tables> {
  return Object.assign({}, ...tables);
}
