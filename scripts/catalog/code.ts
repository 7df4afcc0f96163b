// An exercise's own code, which is loaded only when a command needs it.

import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Arbitrary } from "fast-check";
import type { Program } from "../../exercises/shared/io.ts";
import type * as Tracing from "../../exercises/shared/trace.ts";
import { BrokenSource, load } from "../base/bundles.cjs";
import { HOME } from "../base/home.ts";
import { Refusal } from "../base/refusal.ts";
import type { Exercise } from "./exercises.ts";

/** A program must be run by the code that it was bundled with, whose errors it throws. */
export type Reference = typeof Tracing & { readonly program: Program };

export interface Generators {
  readonly inputs: Arbitrary<string>;
  /** One input with that many actions. */
  large?(actions: number): string;
}

export function entriesOf({ name }: Exercise): Record<"main" | "reference" | "inputs", string[]> {
  return {
    main: [`exercises/${name}/main.ts`],
    reference: [`exercises/${name}/program.ts`, "exercises/shared/trace.ts"],
    inputs: [`exercises/${name}/inputs.ts`],
  };
}

const loaded = new Map<string, Promise<unknown>>();

function loadOnce(entries: string[]): Promise<unknown> {
  const [entry = ""] = entries;
  if (!existsSync(join(HOME, entry))) throw new Refusal(`this needs ${entry}, and there is none`);
  const exports =
    loaded.get(entry) ??
    load(...entries).catch((error) => {
      throw error instanceof BrokenSource ? new Refusal(...error.message.split("\n")) : error;
    });
  loaded.set(entry, exports);
  return exports;
}

/** Becomes the exercise's program, which then sets the exit status. */
export async function becomeProgram(exercise: Exercise, args: readonly string[]): Promise<void> {
  process.argv = [process.execPath, exercise.main, ...args];
  await loadOnce(entriesOf(exercise).main);
}

export async function referenceOf(exercise: Exercise): Promise<Reference> {
  return (await loadOnce(entriesOf(exercise).reference)) as Reference;
}

export async function generatorsOf(exercise: Exercise): Promise<Generators> {
  return (await loadOnce(entriesOf(exercise).inputs)) as Generators;
}
