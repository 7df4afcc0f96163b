// Describes a program's values, as ../record.ts says, without calling any of the program's code.
// So this file never reads a getter, looks inside a proxy, or turns an object into a string.

const { EventEmitter } = require("node:events");
const { types } = require("node:util");

/** @typedef {import("../record.ts").Value} Value */
/** @typedef {import("../record.ts").Part} Part */
/** @typedef {Omit<import("../record.ts").Compound, "parts">} Shape */

const MOST_VARIABLES = 40;
/** The limit for one list, map or object. */
const MOST_PARTS = 40;
/** The limit for one variable, with all of its nested parts. */
const MOST_VALUES = 150;
const MOST_DEPTH = 4;
const LONGEST_TEXT = 200;
/** Matches the variables that Node and esbuild add to a module. */
const ADDED = /^(__|import_|(exports|module)$)|_exports$/;

const MAP = Object.getOwnPropertyDescriptors(Map.prototype);
const SET = Object.getOwnPropertyDescriptors(Set.prototype);
const TYPED_ARRAY = Object.getOwnPropertyDescriptors(Object.getPrototypeOf(Int8Array.prototype));

/**
 * @param {unknown} self The value of `this`.
 * @param {readonly object[]} scopes The innermost scope comes first.
 * @returns {Part[]}
 */
function describeVariables(self, scopes) {
  /** @type {Map<string, unknown>} */
  const variables = new Map(self === undefined || self === globalThis ? [] : [["this", self]]);
  for (const [name, value] of scopes.flatMap(readFields))
    if (!variables.has(name) && !ADDED.test(name)) variables.set(name, value);
  return [...variables]
    .filter(([, value]) => typeof value !== "function" && !types.isModuleNamespaceObject(value))
    .slice(0, MOST_VARIABLES)
    .map(([name, value]) => [name, describe(value)]);
}

/**
 * @param {unknown} value
 * @returns {Value}
 */
function describe(value, room = { values: MOST_VALUES }, depth = 0) {
  room.values--;
  if (typeof value !== "object" || value === null) return describePlain(value);
  const opened = open(value, depth < MOST_DEPTH && room.values > 0 ? MOST_PARTS : 0);
  if (typeof opened === "string") return opened;
  const { items, ...shape } = opened;
  return { ...shape, parts: items.map(([key, item]) => [key, describe(item, room, depth + 1)]) };
}

/** @param {unknown} value */
function describePlain(value) {
  if (typeof value === "function") return "<function>";
  if (typeof value === "object" && value !== null) return "…";
  if (Object.is(value, -0)) return "-0";
  const text = typeof value === "bigint" ? `${value}n` : String(value);
  const start = text.slice(0, LONGEST_TEXT);
  return (typeof value === "string" ? JSON.stringify(start) : start) + (start === text ? "" : "…");
}

/**
 * Returns the value's shape and up to `count` items. For a built-in object, returns only a name.
 * @param {object} value
 * @param {number} count
 * @returns {string | (Shape & { items: [string, unknown][] })}
 */
function open(value, count) {
  const prototypes = findPrototypes(value);
  if (!prototypes) return "<Proxy>";
  if (Array.isArray(value) || types.isTypedArray(value)) {
    const size = Array.isArray(value) ? value.length : Number(TYPED_ARRAY.length?.get?.call(value));
    // A long list keeps its first items and its last item, which is where the list grows.
    const keys = Array.from({ length: Math.min(size, count) }, (_, at) =>
      String(at === count - 1 ? size - 1 : at),
    );
    const items = keys.map((key) => pair(key, readField(value, key)));
    return { form: "list", open: "[", close: "]", size, items };
  }
  if (types.isMap(value)) {
    const entries = take(Map.prototype.entries.call(value), count);
    const items = entries.map(([key, item]) => pair(describePlain(key), item));
    const size = Number(MAP.size.get?.call(value));
    return { form: "map", open: "Map {", close: "}", separator: " => ", size, items };
  }
  if (types.isSet(value)) {
    const items = take(Set.prototype.values.call(value), count).map((item) => pair("", item));
    return {
      form: "set",
      open: "Set {",
      close: "}",
      size: Number(SET.size.get?.call(value)),
      items,
    };
  }
  const name = findClassName(prototypes[0]);
  const isBuiltIn = prototypes.some(
    (one) => one === EventEmitter.prototype || Object.hasOwn(one, Symbol.toStringTag),
  );
  if (isBuiltIn || types.isRegExp(value) || types.isDate(value) || types.isNativeError(value))
    return `<${name || "object"}>`;
  const fields = readFields(value);
  const start = name && name !== "Object" ? `${name} {` : "{";
  const items = fields.slice(0, count);
  return { form: "object", open: start, close: "}", separator: ": ", size: fields.length, items };
}

/**
 * Returns undefined if the value or one of its prototypes is a proxy.
 * @param {object} value
 */
function findPrototypes(value) {
  /** @type {object[]} */
  const chain = [];
  for (let one = value; one; one = Object.getPrototypeOf(one)) {
    if (types.isProxy(one)) return undefined;
    chain.push(one);
  }
  return chain.slice(1);
}

/** @param {object | undefined} prototype */
function findClassName(prototype) {
  const type = prototype && readField(prototype, "constructor");
  const name = typeof type === "function" && !types.isProxy(type) && readField(type, "name");
  return typeof name === "string" ? name : "";
}

/**
 * @param {object} object
 * @param {string} key
 * @returns {unknown}
 */
function readField(object, key) {
  return Object.getOwnPropertyDescriptor(object, key)?.value;
}

/** @param {object} object */
function readFields(object) {
  return Object.keys(object).flatMap((key) => {
    try {
      const field = Object.getOwnPropertyDescriptor(object, key);
      return field && "value" in field ? [pair(key, field.value)] : [];
    } catch {
      // In newer versions of Node, a variable cannot be read before its declaration has run.
      return [];
    }
  });
}

/**
 * @template Item
 * @param {Iterable<Item>} items
 * @param {number} count
 */
function take(items, count) {
  const taken = [];
  for (const item of items) {
    if (taken.length === count) break;
    taken.push(item);
  }
  return taken;
}

/**
 * @param {string} key
 * @param {unknown} value
 * @returns {[string, unknown]}
 */
function pair(key, value) {
  return [key, value];
}

module.exports = { describe, describeVariables };
