// A language has several dialects, and a right program may be written in any of them.

import {
  type BuildContext,
  CompileError,
  type Dialect,
  type Language,
  type Program,
} from "./language.ts";

/**
 * Tries the language's dialects in order. If none builds the program, throws the first one's error.
 */
export async function buildInAnyDialect(
  language: Language,
  context: BuildContext,
): Promise<Program> {
  const dialects = context.dialect ? [context.dialect] : await language.dialects?.(context);
  const [first, ...others] = dialects ?? [];
  const attempt = (dialect?: Dialect): Promise<Program | CompileError> =>
    language.build({ ...context, dialect }).then(
      (program) => ({ ...program, dialect }),
      (error) => (error instanceof CompileError ? error : Promise.reject(error)),
    );

  const outcome = await attempt(first);
  if (!(outcome instanceof CompileError)) return outcome;
  for (const dialect of others) {
    const program = await attempt(dialect);
    if (program instanceof CompileError) continue;
    context.note({ kind: "other-dialect", usual: first?.name ?? "", name: dialect.name });
    return program;
  }
  throw outcome;
}
