import * as v from "valibot";
import type { Text } from "../messages/message.ts";
import { Refusal } from "./refusal.ts";

/** Makes an object's schema reject an array, which valibot would accept as an object. */
export function rejectArrays<Schema extends v.GenericSchema>(
  schema: Schema,
): v.GenericSchema<unknown, v.InferOutput<Schema>> {
  return v.pipe(
    v.custom((value) => !Array.isArray(value)),
    schema,
  );
}

/**
 * Returns the value from a JSON or YAML file, if it fits the schema. Otherwise it throws a refusal
 * that names the key and ends with the advice.
 */
export function requireShape<Output>(
  schema: v.GenericSchema<unknown, Output>,
  value: unknown,
  file: string,
  ...advice: Text[]
): Output {
  const { success, output, issues } = v.safeParse(rejectArrays(schema), value);
  if (success) return output;
  const [issue] = issues;
  const key = v.getDotPath(issue);
  if (!key) throw new Refusal({ kind: "expected-keys", file }, ...advice);
  throw new Refusal({ kind: classifyIssue(issue), file, key }, ...advice);
}

function classifyIssue(issue: v.GenericIssue): "unknown-key" | "missing-key" | "wrong-value" {
  if (issue.expected === "never") return "unknown-key";
  return issue.input === undefined ? "missing-key" : "wrong-value";
}
