import * as v from "valibot";
import type { Text } from "../messages/message.ts";
import { Refusal } from "./refusal.ts";

/** Keys with values. To valibot a list is an object too. */
export function mapping<Schema extends v.GenericSchema>(
  schema: Schema,
): v.GenericSchema<unknown, v.InferOutput<Schema>> {
  return v.pipe(
    v.custom((value) => !Array.isArray(value)),
    schema,
  );
}

/** What a JSON or YAML file held, if it has that shape. Otherwise the refusal ends with the advice. */
export function shaped<Output>(
  schema: v.GenericSchema<unknown, Output>,
  value: unknown,
  file: string,
  ...advice: Text[]
): Output {
  const { success, output, issues } = v.safeParse(mapping(schema), value);
  if (success) return output;
  const [issue] = issues;
  const key = v.getDotPath(issue);
  if (!key) throw new Refusal({ kind: "expected-keys", file }, ...advice);
  const kind =
    issue.expected === "never"
      ? "unknown-key"
      : issue.input === undefined
        ? "missing-key"
        : "wrong-value";
  throw new Refusal({ kind, file, key }, ...advice);
}
