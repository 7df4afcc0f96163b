// The ways in which two outputs can be the same. Each walks the bytes once, and copies none.

export type Way =
  { readonly by: "bytes" | "lines" } | { readonly by: "words"; readonly tolerance?: number };

/** Where two outputs first part, as an offset into each. */
export interface Parting {
  readonly expected: number;
  readonly actual: number;
}

const [TAB, LF, CR, SPACE] = [0x09, 0x0a, 0x0d, 0x20];
const NUMBER = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;
const LONGEST_NUMBER = 1000;

/** Nothing, if they match. */
export function findParting(expected: Buffer, actual: Buffer, way: Way): Parting | undefined {
  if (expected.equals(actual)) return undefined;
  if (way.by === "words") return byWords(expected, actual, way.tolerance);
  return byBytes(expected, actual, way.by === "lines");
}

/** CRLF is LF. With `trim`, spaces at line ends and blank lines at the end do not count either. */
function byBytes(expected: Buffer, actual: Buffer, trim: boolean): Parting | undefined {
  for (let [e, a] = [0, 0]; e < expected.length || a < actual.length; e++, a++) {
    if (expected[e] === CR && expected[e + 1] === LF) e++;
    if (actual[a] === CR && actual[a + 1] === LF) a++;
    if (expected[e] === actual[a]) continue;
    const endOfExpected = trim ? endOfBlankRest(expected, e) : undefined;
    const endOfActual = trim ? endOfBlankRest(actual, a) : undefined;
    if (endOfExpected === undefined || endOfActual === undefined) {
      return { expected: Math.min(e, expected.length), actual: Math.min(a, actual.length) };
    }
    e = endOfExpected;
    a = endOfActual;
  }
  return undefined;
}

/** Where the line ends, if it has only spaces and tabs from here on. */
function endOfBlankRest(bytes: Buffer, from: number): number | undefined {
  let at = from;
  while (isBlank(bytes[at])) at++;
  if (bytes[at] === CR && bytes[at + 1] === LF) at++;
  return at >= bytes.length || bytes[at] === LF ? at : undefined;
}

function byWords(expected: Buffer, actual: Buffer, tolerance?: number): Parting | undefined {
  let e = nextWord(expected, 0);
  let a = nextWord(actual, 0);
  while (e < expected.length || a < actual.length) {
    const eEnd = wordEnd(expected, e);
    const aEnd = wordEnd(actual, a);
    let same = eEnd - e === aEnd - a;
    for (let at = 0; same && e + at < eEnd; at++) same = expected[e + at] === actual[a + at];
    if (!same && tolerance !== undefined) {
      same = isNear(numberAt(expected, e, eEnd), numberAt(actual, a, aEnd), tolerance);
    }
    if (!same) return { expected: e, actual: a };
    e = nextWord(expected, eEnd);
    a = nextWord(actual, aEnd);
  }
  return undefined;
}

function numberAt(bytes: Buffer, start: number, end: number): number {
  const word = end - start > LONGEST_NUMBER ? "" : bytes.toString("latin1", start, end);
  return NUMBER.test(word) ? Number(word) : Number.NaN;
}

function isNear(expected: number, actual: number, tolerance: number): boolean {
  // The last factor keeps rounding from refusing a number that is off by exactly the tolerance.
  const allowed = tolerance * Math.max(1, Math.abs(expected)) * (1 + 1e-9);
  return Number.isFinite(expected) && Math.abs(expected - actual) <= allowed;
}

function nextWord(bytes: Buffer, from: number): number {
  let at = from;
  while (at < bytes.length && isSpace(bytes[at])) at++;
  return at;
}

export function wordEnd(bytes: Buffer, from: number): number {
  let at = from;
  while (at < bytes.length && !isSpace(bytes[at])) at++;
  return at;
}

export function isBlank(byte: number | undefined): boolean {
  return byte === SPACE || byte === TAB;
}

function isSpace(byte = 0): boolean {
  return byte === SPACE || (byte >= TAB && byte <= CR);
}
