// Starts one program after another for a worker. See ../server.ts.
// This file imports nothing of ours, because a sandbox shows only this folder.

const { ChildProcess } = require("node:child_process");
const {
  closeSync,
  constants: { O_WRONLY },
  openSync,
  writeSync,
} = require("node:fs");
const { Socket } = require("node:net");
const { constants, devNull } = require("node:os");
const { StringDecoder } = require("node:string_decoder");

const CHANNEL = 3;
const IS_IN_SANDBOX = process.pid === 1;

/**
 * @typedef {object} Request
 * @property {string} program
 * @property {string[]} args
 * @property {string} cwd
 * @property {string[]} [variables] As `NAME=value`. Left out if the last request had the same.
 * @property {string[]} streams The paths of standard input, output and error.
 */

/** @type {string[] | undefined} */
let lastVariables;
/** @type {number | undefined} */
let runningPid;

/** @param {string} line */
function reply(line) {
  writeSync(CHANNEL, `${line}\n`);
}

/**
 * Node's `spawn` checks and joins each variable, and then calls this method, which its manual does
 * not list. For a small program, those checks would be a twentieth of the whole run.
 * @param {{ file: string, args: string[], cwd: string, envPairs?: string[], stdio: number[] }} options
 */
function spawn(options) {
  if (options.args.some((word) => word.includes("\0")))
    throw new Error("an argument has a null byte");
  const child = /** @type {ChildProcess & { spawn(options: object): void }} */ (new ChildProcess());
  child.spawn({ ...options, detached: true });
  return child;
}

/** @param {Request} request */
function run({ program, args, cwd, variables = lastVariables, streams }) {
  lastVariables = variables;
  const stdio = streams.map((path, stream) => openSync(path, stream ? O_WRONLY : "r"));
  try {
    const child = spawn({
      file: program,
      args: [program, ...args],
      cwd,
      envPairs: variables,
      stdio,
    });
    runningPid = child.pid;
    if (runningPid && !IS_IN_SANDBOX) reply(`pid ${runningPid}`);
    child.on("error", replyWithError).on("exit", (status, signal) => {
      runningPid = undefined;
      reply(signal ? `signal ${constants.signals[signal]}` : `exit ${status}`);
    });
  } catch (error) {
    replyWithError(/** @type {Error} */ (error));
  } finally {
    for (const fd of stdio) closeSync(fd);
  }
}

/** @param {Error} error */
function replyWithError({ message }) {
  reply(`error ${message.replaceAll("\n", " ")}`);
}

// The server lets go of the worker's pipes, so that the worker can tell when a run has too.
for (const stream of [0, 1, 2]) {
  closeSync(stream);
  openSync(devNull, "r+");
}

const buffer = Buffer.alloc(1 << 16);
const decoder = new StringDecoder();
let received = "";

/** @param {number} length */
function receive(length) {
  received += decoder.write(buffer.subarray(0, length));
  if (!received.endsWith("\n")) return;
  run(JSON.parse(received));
  received = "";
}

// `onread` takes less time than a stream's events. Node's types lack it here.
const options = { fd: CHANNEL, writable: false, onread: { buffer, callback: receive } };
new Socket(/** @type {import("node:net").SocketConstructorOpts} */ (options))
  // If kata is killed, the channel may fail before it closes.
  .on("error", () => {})
  .on("close", () => process.exit());
// A reply that nobody reads also ends the server, by an error.
process.on("exit", () => runningPid && process.kill(-runningPid, "SIGKILL"));
reply("ready");
