// Records the steps of a program on Node, as ../record.ts describes.
// Node loads it with `--require`.
// Each statement of the program's own files gets a breakpoint, so no other code is stepped through.
// A session in the program's own thread answers each request before `post` returns.

const fs = require("node:fs");
const { Session } = require("node:inspector");
const { SourceMap, syncBuiltinESMExports } = require("node:module");
const { isAbsolute } = require("node:path");
const { fileURLToPath, pathToFileURL } = require("node:url");
const { describe, describeVariables } = require("./node-values.cjs");

/** @typedef {import("node:inspector").Debugger.Location} Location */
/** @typedef {import("node:inspector").Debugger.CallFrame} CallFrame */
/** @typedef {{ file: number, line: number, column: number }} Position */
/**
 * @typedef {object} Stop A place for a breakpoint.
 * @property {Location} location
 * @property {Position} position
 * @property {boolean} isReturn
 * @property {number} visits
 * @property {string} [breakpointId] The id is absent while this stop is not being recorded.
 */

const { writeSync } = fs;
const { stringify } = JSON;

class Tracer {
  session = new Session();
  /** @type {Map<string, (location: Location) => Position | undefined>} The key is a script's id. */
  locators = new Map();
  /** @type {Map<string, Stop>} The key comes from `nameLocation`. */
  stops = new Map();
  /** @type {unknown[]} The values that the inspector last handed over. */
  received = [];
  printed = 0;
  isInGap = false;
  isFinishing = false;
  hasRaised = false;

  /** @param {import("../record.ts").Plan} plan */
  constructor(plan) {
    this.plan = plan;
    this.budget = plan.budget;
    this.record = fs.openSync(plan.recordFile, "a");
    this.session.connect();
    // The inspector needs an id for this tracer, and can find the tracer only by a global name.
    Reflect.set(globalThis, "kataTracer", this);
    this.session.post("Runtime.evaluate", { expression: "kataTracer" }, (_, { result }) => {
      this.objectId = result.objectId;
    });
    Reflect.deleteProperty(globalThis, "kataTracer");
    this.session.on("Debugger.scriptParsed", ({ params }) => this.onScript(params));
    this.session.on("Debugger.paused", ({ params }) => this.onPause(params));
    this.session.post("Debugger.enable");
    this.awaitException();
  }

  /** Pauses at the next exception only, so that an unrecorded loop of exceptions stays quick. */
  awaitException() {
    if (this.budget > 0) this.session.post("Debugger.setPauseOnExceptions", { state: "all" });
  }

  /** @param {import("../record.ts").Entry} entry */
  write(entry) {
    writeSync(this.record, `${stringify(entry)}\n`);
  }

  /** @param {import("node:inspector").Debugger.ScriptParsedEventDataType} script */
  onScript({ scriptId, url, sourceMapURL }) {
    const locate = makeLocator(url, sourceMapURL ?? "", this.plan.files);
    if (!locate) return;
    this.locators.set(scriptId, locate);
    const start = { scriptId, lineNumber: 0, columnNumber: 0 };
    this.session.post("Debugger.getPossibleBreakpoints", { start }, (_, { locations }) => {
      const stops = locations.flatMap(({ type, ...location }) => {
        const position = locate(location);
        return position ? [{ location, position, isReturn: type === "return", visits: 0 }] : [];
      });
      for (const stop of stops) {
        this.stops.set(nameLocation(stop.location), stop);
        this.setBreakpoint(stop);
      }
      const lines = stops.filter(({ isReturn }) => !isReturn).map(({ position }) => position.line);
      const file = stops[0]?.position.file ?? -1;
      this.write({ kind: "file", file, statements: lines.map((line) => [line, line]) });
    });
  }

  /** @param {Stop} stop */
  setBreakpoint(stop) {
    this.session.post("Debugger.setBreakpoint", { location: stop.location }, (_, answer) => {
      stop.breakpointId = answer?.breakpointId;
    });
  }

  /** @param {import("node:inspector").Debugger.PausedEventDataType} pause */
  onPause({ callFrames, reason }) {
    const [frame] = callFrames;
    const stop = frame && this.stops.get(nameLocation(frame.location));
    if (reason === "exception") {
      this.hasRaised = true;
      this.session.post("Debugger.setPauseOnExceptions", { state: "none" });
    } else if (stop) {
      this.visit(stop, frame, callFrames);
      if (this.isFinishing) this.session.post("Debugger.disable");
      else if (++stop.visits > this.plan.visits || this.budget <= 0) this.passOverSpentStops();
      else if (this.isInGap) this.endGap();
    }
  }

  /**
   * @param {Stop} stop
   * @param {CallFrame} frame
   * @param {readonly CallFrame[]} stack
   */
  visit({ position, isReturn }, frame, stack) {
    const start = frame.functionLocation ?? frame.location;
    const name = nameLocation(start);
    const calls = stack.filter(
      (one) => nameLocation(one.functionLocation ?? one.location) === name,
    );
    const isFunction = start.lineNumber > 0 || start.columnNumber !== 0;
    this.write({
      kind: isReturn ? "return" : "line",
      ...position,
      frame: `${name} ${calls.length}`,
      header: isFunction ? this.locators.get(start.scriptId)?.(start)?.line : undefined,
      hasRaised: this.hasRaised,
      ...(this.plan.hasValues ? this.readValues(frame, isFunction) : { variables: [] }),
    });
    this.budget--;
    if (this.hasRaised) this.awaitException();
    this.hasRaised = false;
  }

  /**
   * @param {CallFrame} frame
   * @param {boolean} isFunction
   */
  readValues(frame, isFunction) {
    const scopes = frame.scopeChain.filter(({ type }) => type !== "global" && type !== "with");
    const remote = [frame.returnValue, frame.this, ...scopes.map(({ object }) => object)];
    this.session.post("Runtime.callFunctionOn", {
      objectId: this.objectId,
      functionDeclaration: "function (...values) { this.received = values; }",
      arguments: remote.map((one) => ({
        objectId: one?.objectId,
        value: one?.value,
        unserializableValue: one?.unserializableValue,
      })),
    });
    const [returned, self, ...objects] = this.received;
    return {
      variables: describeVariables(isFunction ? self : undefined, objects.map(Object)),
      returned: frame.returnValue && describe(returned),
    };
  }

  /** Lets a long loop run at full speed, until the program reaches some other statement. */
  passOverSpentStops() {
    const most = this.budget > 0 ? this.plan.visits : 1;
    for (const stop of this.stops.values()) {
      if (stop.visits < most || !stop.breakpointId) continue;
      this.session.post("Debugger.removeBreakpoint", { breakpointId: stop.breakpointId });
      stop.breakpointId = undefined;
    }
    this.write({ kind: "gap" });
    this.isInGap = true;
  }

  /**
   * Puts back the breakpoints that were removed.
   * Each costs a part of the budget, as it takes time.
   */
  endGap() {
    for (const stop of this.stops.values()) {
      if (stop.breakpointId) continue;
      this.setBreakpoint(stop);
      this.budget -= 1 / 4;
    }
    this.isInGap = false;
  }

  /** @param {number} count How many lines the program has just printed. */
  onOutput(count) {
    const { earlier, from, until, budget } = this.plan;
    const before = this.printed;
    this.printed += count;
    if (before >= until || (before > 0 && this.printed < earlier)) return;
    if (this.printed < earlier) {
      this.session.post("Debugger.setBreakpointsActive", { active: false });
      return this.write({ kind: "gap" });
    }
    if (before < earlier) this.session.post("Debugger.setBreakpointsActive", { active: true });
    this.isFinishing = this.printed >= until;
    if (this.budget > 0 || before < from || this.isFinishing)
      this.write({ kind: "output", lines: this.printed });
    if (before < from && from <= this.printed) this.budget = budget;
    if (this.budget <= 0) return;
    for (const stop of this.stops.values()) stop.visits = 0;
    this.endGap();
  }
}

/** @param {Location} location */
function nameLocation({ scriptId, lineNumber, columnNumber }) {
  return `${scriptId}:${lineNumber}:${columnNumber}`;
}

/**
 * Returns a function that maps a place in the script to a place in the source file. Returns
 * undefined if the script is not one of the files to trace.
 * @param {string} url
 * @param {string} mapUrl
 * @param {import("../record.ts").Plan["files"]} files
 * @returns {((location: Location) => Position | undefined) | undefined}
 */
function makeLocator(url, mapUrl, files) {
  if (!url.startsWith("file:") && !isAbsolute(url)) return undefined;
  const base = isAbsolute(url) ? pathToFileURL(url) : url;
  /** @param {string} source */
  function findFile(source) {
    const address = isAbsolute(source) ? pathToFileURL(source) : new URL(source, base);
    const path = address.protocol === "file:" ? fileURLToPath(address) : "";
    return files.findIndex((endings) => endings.some((ending) => path.endsWith(ending)));
  }
  const encoded = /^data:application\/json;(?:charset=[\w-]+;)?base64,(.*)/.exec(mapUrl)?.[1];
  const payload = encoded && JSON.parse(String(Buffer.from(encoded, "base64")));
  const file = findFile(payload?.sources?.[0] ?? url);
  if (file < 0) return undefined;
  if (!payload)
    return ({ lineNumber, columnNumber = 0 }) => ({
      file,
      line: lineNumber + 1,
      column: columnNumber,
    });

  const map = new SourceMap(payload);
  return ({ lineNumber, columnNumber = 0 }) => {
    const entry = map.findEntry(lineNumber, columnNumber);
    // A line that the compiler added has no entry of its own.
    if (!("generatedLine" in entry) || entry.generatedLine !== lineNumber) return undefined;
    return { file, line: entry.originalLine + 1, column: entry.originalColumn };
  };
}

/**
 * Calls `onLines` after each write to standard output that ends a line.
 * @param {(count: number) => void} onLines
 */
function watchOutput(onLines) {
  let isWriting = false;
  /**
   * @param {object} owner
   * @param {string} method
   * @param {(args: unknown[]) => unknown} findData
   */
  function watch(owner, method, findData) {
    const write = Reflect.get(owner, method);
    Reflect.set(owner, method, (/** @type {unknown[]} */ ...args) => {
      // One of these methods may call another.
      if (isWriting) return write.apply(owner, args);
      isWriting = true;
      try {
        const result = write.apply(owner, args);
        const data = findData(args);
        const isText = typeof data === "string" || data instanceof Uint8Array;
        const count = isText ? Buffer.from(data).filter((byte) => byte === 0x0a).length : 0;
        if (count > 0) onLines(count);
        return result;
      } finally {
        isWriting = false;
      }
    });
  }
  for (const method of ["writeSync", "writeFileSync", "appendFileSync"])
    watch(fs, method, ([file, data]) => (file === 1 || file === "/dev/stdout") && data);
  syncBuiltinESMExports();

  // Making the stream changes how its file is written to. So the stream is made only on first use.
  const makeStream = Object.getOwnPropertyDescriptor(process, "stdout")?.get;
  Object.defineProperty(process, "stdout", {
    get() {
      const stream = makeStream?.call(process);
      watch(stream, "write", ([data]) => data);
      Object.defineProperty(process, "stdout", { value: stream });
      return stream;
    },
  });
}

// A program or a thread that the traced program starts is not traced.
if (process.env.KATA_TRACE) {
  const plan = JSON.parse(process.env.KATA_TRACE);
  delete process.env.KATA_TRACE;
  const tracer = new Tracer(plan);
  watchOutput((count) => tracer.onOutput(count));
}
