// `kata open`, as a browser meets it. `learner.spec.ts` uses a real one.

import { chmodSync, existsSync, rmSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { firstExercise } from "../../cli/offers.ts";
import { folderWith, kata, read, record, until } from "../../dev/testing/helpers.ts";
import { kataHere } from "../../dev/testing/in-process.ts";

const script = (body) => `#!/bin/sh\n${body}\n`;
const get = (url, options = {}) =>
  new Promise((resolve, reject) => request(url, options, resolve).on("error", reject).end());

function course(main) {
  return folderWith({
    "echo/exercise.json": "{}",
    "echo/README.md": "# Echo\n\nPrint the input. <b>bold</b>",
    "echo/cases/one.in": "1\n",
    "echo/cases/one.out": "1\n",
    "echo/cases/one.hint": "Copy each line.",
    "echo/cases/stages.json": '{ "stages": [{ "name": "Copy", "cases": ["one"] }] }',
    "mine/kata.json": '{ "exercise": "../echo" }',
    "mine/main.sh": main,
    browser: script('echo "$1" > "$0.opened"'),
  });
}

async function opened(cwd, visit) {
  chmodSync(join(cwd, "browser"), 0o755);
  const env = {
    BROWSER: join(cwd, "browser"),
    DISPLAY: undefined,
    WAYLAND_DISPLAY: undefined,
    XDG_CURRENT_DESKTOP: undefined,
  };
  const child = kata(join(cwd, "mine"), ["open"], { env });
  const said = record(child.stdout);
  try {
    await until("it prints an address", () => /http:.*\n/.test(said()));
    const [address] = /http:.*/.exec(said());
    await visit(
      address,
      record(await get(`${address}changes`).then((reply) => reply.on("error", () => {}))),
    );
  } finally {
    child.kill("SIGINT");
  }
  assert.is((await child).exitCode, 130);
}

test("the page has the task and the whole failure as text, and follows each save", async () => {
  const cwd = course(script('echo "<script>alert(1)</script>"; seq 400 >&2'));
  await opened(cwd, async (address, changes) => {
    await until("the failure is sent", () => changes().includes("FAIL"));
    const page = await text(await get(address));
    for (const part of [
      "Print the input. &lt;b&gt;",
      "Copy each line.",
      "&lt;script>alert(1)",
      " 1\n",
      " 400<",
    ])
      assert.match(page, part);
    assert.is(page.match(/<script>/g).length, 1);

    const before = changes().length;
    folderWith({ "mine/main.sh": script("cat") }, cwd);
    await until("the pass is sent", () => changes().includes("The stage passes", before));
    assert.ok(changes().includes("Checking…", before));
    folderWith({ "mine/kata.json": "{" }, cwd);
    await until("the fault is sent", () => changes().includes("kata.json", before));

    if (process.platform !== "linux") return;
    await until(
      "the browser is started",
      () => existsSync(join(cwd, "browser.opened")) && read(cwd, "browser.opened") !== "",
    );
    assert.is(read(cwd, "browser.opened"), `${address}\n`);
  });
});

test("the search for the line is hidden while the starter is still to be filled in", async () => {
  const cwd = course(script("cat"));
  rmSync(join(cwd, "mine"), { recursive: true });
  await kataHere(cwd, ["start", "./echo", "javascript", "mine"]);
  await opened(cwd, async (address, changes) => {
    const part = async () => /<details id="why"[^>]*>/.exec(await text(await get(address)))?.[0];
    await until("the starter's failure is sent", () => changes().includes("prints no answer yet"));
    assert.is(await part(), '<details id="why" hidden>');
    folderWith({ "mine/main.js": "console.log(2);" }, cwd);
    await until("the next failure is sent", () => changes().includes("The output differs."));
    assert.is(await part(), '<details id="why">');
  });
});

test("it answers only this machine's own address, with the token, and only its three paths", async () => {
  await opened(course(script("cat")), async (address) => {
    const { origin, port, pathname } = new URL(address);
    assert.match(address, /^http:\/\/127\.0\.0\.1:\d+\/[\w-]{22}\/$/);
    const status = async (url, options) => (await get(url, options)).resume().statusCode;
    assert.is(await status(address), 200);
    for (const host of [`example.test:${port}`, "127.0.0.1"])
      assert.is(await status(address, { headers: { host } }), 403, host);
    for (const path of [
      "/",
      "/changes",
      `/${"a".repeat(22)}/`,
      `${pathname}main.sh`,
      `${pathname}why`,
    ])
      assert.is(await status(origin + path), 404, path);
    assert.is(await status(address, { method: "PUT" }), 404);
  });
});

test("outside a started folder it says how to start", async () => {
  const { stderr, exitCode } = await kataHere(folderWith(), ["open"]);
  assert.match(stderr, RegExp(`kata start made.* start ${firstExercise().name} python\n$`, "s"));
  assert.is(exitCode, 2);
});

test("start offers the page, and in Arabic it offers it first", async () => {
  const offered = async (lang) =>
    (
      await kataHere(folderWith(), ["start", "score", "javascript", "mine", "--lang", lang])
    ).stdout.match(/\w+(?= mine\n)/g);
  assert.equal(
    [await offered("en"), await offered("ar")],
    [
      ["check", "open"],
      ["open", "check"],
    ],
  );
});

test.run();
