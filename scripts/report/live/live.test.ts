// What `kata open` sends to a browser. The `*.spec.ts` files beside this one use a real browser.

import { chmodSync, existsSync, rmSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { getFirstExercise } from "../../cli/offers.ts";
import { folderWith, kata, read, record, until } from "../../dev/testing/helpers.ts";
import { kataHere } from "../../dev/testing/in-process.ts";

const script = (body) => `#!/bin/sh\n${body}\n`;
const get = (url, options = {}) =>
  new Promise((resolve, reject) => request(url, options, resolve).on("error", reject).end());

function makeCourse(main) {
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

async function withServer(cwd, visit) {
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
  const cwd = makeCourse(script('echo "<script>alert(2)</script>"; seq 400 >&2'));
  await withServer(cwd, async (address, changes) => {
    await until("the failure is sent", () => changes().includes("FAIL"));
    const page = await text(await get(address));
    for (const part of [
      "Print the input. &lt;b&gt;",
      "Copy each line.",
      "&lt;script>alert(2)",
      "<code>1</code>",
      "<code>400</code>",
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
  const cwd = makeCourse(script("cat"));
  rmSync(join(cwd, "mine"), { recursive: true });
  await kataHere(cwd, ["start", "./echo", "javascript", "mine"]);
  await withServer(cwd, async (address, changes) => {
    const offersSearch = async () => (await text(await get(address))).includes('<details id="why"');
    await until("the starter's failure is sent", () => changes().includes("prints no answer yet"));
    assert.not.ok(await offersSearch());
    folderWith({ "mine/main.js": "console.log(2);" }, cwd);
    await until("the next failure is sent", () => changes().includes("The output differs."));
    assert.ok(await offersSearch());
  });
});

test("it answers the loopback names on any port, only with the token, and says why it refuses", async () => {
  await withServer(makeCourse(script("cat")), async (address) => {
    const { origin, port, pathname } = new URL(address);
    assert.match(address, /^http:\/\/127\.0\.0\.1:\d+\/[\w-]{22}\/$/);
    const status = async (url, options) => (await get(url, options)).resume().statusCode;
    assert.is(await status(address), 200);
    for (const host of ["localhost", "localhost:8080", "LOCALHOST:1", "127.0.0.1", "[::1]:443"]) {
      assert.is(await status(address, { headers: { host } }), 200, host);
      assert.is(await status(`${origin}/`, { headers: { host } }), 404, host);
    }
    for (const host of [`example.test:${port}`, "localhost.example.test", "example.localhost"]) {
      const reply = await get(address, { headers: { host } });
      assert.is(reply.statusCode, 403, host);
      assert.match(await text(reply), `the request was for "${host}"`);
    }
    assert.match(await text(await get(`${origin}/`)), "Use the whole address");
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

test("a task's picture is in the page, and the server gives the files that it links to, and no other", async () => {
  const cwd = makeCourse(script("cat"));
  folderWith(
    {
      "echo/README.md": "# Echo\n\n![a map](map.svg) [words](<data/my words.txt>) [more](more.md)",
      "echo/map.svg": "<svg/>",
      "echo/data/my words.txt": "كلمة\n",
      "echo/more.md": "**More** in [a page](data/page.html).",
      "echo/data/page.html": "<script>1</script>",
      "echo/secret.txt": "unlinked",
    },
    cwd,
  );
  await withServer(cwd, async (address) => {
    const follow = (html, label) =>
      get(new URL(RegExp(`href="([^"]*)"[^>]*>${label}<`).exec(html)[1], address));
    const page = await text(await get(address));
    assert.match(page, `<img src="data:image/svg+xml;base64,${btoa("<svg/>")}" alt="a map">`);
    assert.is(await text(await follow(page, "words")), "كلمة\n");
    const more = await text(await follow(page, "more"));
    assert.match(more, "<strong>More</strong>");
    const foreign = (await follow(more, "a page")).resume();
    assert.is(foreign.headers["content-security-policy"], "sandbox");
    for (const name of ["secret.txt", "1-secret.txt", "..%2Fecho%2Fsecret.txt"])
      assert.is((await get(address + name)).resume().statusCode, 404, name);
  });
});

test("a stage links to the heading of its rules, and an edit of the task is shown", async () => {
  const cwd = makeCourse(script("echo no"));
  await withServer(cwd, async (_, changes) => {
    await until("the failure is sent", () => changes().includes("FAIL"));
    assert.not.match(changes(), "#heading-");
    folderWith({ "echo/README.md": "# Echo\n\n## Copy\n\n## The `echo` rule\n" }, cwd);
    await until("its own name is linked", () => changes().includes('href=\\"#heading-copy\\"'));
    assert.match(changes(), '<h2 id=\\"heading-copy\\">');
    const stages = [{ name: "Copy", cases: ["one"], rules: "The echo rule" }];
    folderWith({ "echo/cases/stages.json": JSON.stringify({ stages }) }, cwd);
    await until("its rules are linked", () => changes().includes("#heading-the-echo-rule"));
  });
});

test("the page says that its folder is gone, and goes on when it is back", async () => {
  const cwd = makeCourse(script("echo no"));
  const manifest = read(cwd, "mine/kata.json");
  await withServer(cwd, async (_, changes) => {
    await until("the failure is sent", () => changes().includes("FAIL"));
    rmSync(join(cwd, "mine"), { recursive: true });
    await until("it misses the folder", () => changes().includes("mine is gone"));
    folderWith({ "mine/kata.json": manifest, "mine/main.sh": script("cat") }, cwd);
    await until("the pass is sent", () => changes().includes("The stage passes"));
  });
});

test("a stopped page has the command as it was typed, and the folder to type it in", async () => {
  const cwd = makeCourse(script("cat"));
  const child = kata(cwd, ["open", "mine", "--timeout", "7"], { env: { BROWSER: "true" } });
  const said = record(child.stdout);
  try {
    await until("it prints an address", () => /http:.*\n/.test(said()));
    const page = await text(await get(/http:.*/.exec(said())[0]));
    assert.match(page, `>${cwd}</pre>`);
    assert.match(page, /(bin\.cjs|kata) open mine --timeout 7<\/pre>/);
  } finally {
    child.kill("SIGINT");
    await child;
  }
});

test("outside a started folder it says how to start", async () => {
  const { stderr, exitCode } = await kataHere(folderWith(), ["open"]);
  assert.match(stderr, RegExp(`kata start made.* start ${getFirstExercise().name} python\n$`, "s"));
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
