// A run that is forked from a running Python is the same as one that starts anew.

import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { folderWith, hasSandbox, isRunning, testWith, until } from "../dev/testing/helpers.ts";
import { withVariables } from "../dev/testing/variables.ts";
import { Builds } from "./build.ts";
import { runProgram } from "./run.ts";
import { fromPath } from "./solution.ts";

const LIMITS = { timeout: 60, maxOutput: 0.25 };
const testWarm = (name, body) =>
  process.platform === "linux" ? testWith(["python3"], name, body) : test.skip(name);
/** A forked program has the command line of its server, which also set this variable. */
const IS_FORKED = 'print(b"KATA_PRELOADS" in open("/proc/self/environ", "rb").read())';

async function withProgram(files, use, containment?) {
  const builds = new Builds();
  const folder = folderWith(typeof files === "string" ? { "main.py": files } : files);
  const main = Object.keys(typeof files === "string" ? { "main.py": "" } : files)[0];
  try {
    const built = await builds.build({ ...fromPath(join(folder, main)), containment });
    if (built instanceof Error) throw built;
    return await use(async (call = {}) => {
      const input = Buffer.from("1 2\r\nمرحبا\n\xff");
      const run = await runProgram(built, { limits: LIMITS, input, args: ["a b", ""], ...call });
      const stdout = run.stoppedFor === "output-limit" ? "" : String(run.stdout);
      return { stdout, stderr: String(run.stderr), exit: run.exit, stoppedFor: run.stoppedFor };
    });
  } finally {
    await builds.dispose();
  }
}

// biome-ignore format: one program a row
const AWKWARD = [
  ["reads in every way", "import sys, os\nprint(input(), sys.stdin.readline(), sys.stdin.read(), open('/dev/stdin', 'rb').read(), os.fstat(0).st_size)"],
  ["asks about its streams", "import sys\nfor s in sys.stdin, sys.stdout, sys.stderr: print(s.name, s.encoding, s.errors, s.line_buffering, s.seekable(), s.isatty())"],
  ["mixes its ways to print", "import os, sys\nprint('a'); os.write(1, b'b'); os.system('echo c'); print('d', file=open('/dev/stdout', 'w'))"],
  ["looks at how it was started", "import os, sys\nprint(__name__, __file__, sys.argv, sys.path, sys.flags, sorted(globals()), sorted(os.environ), os.listdir('/proc/self/fd'), os.getsid(0) == os.getpid(), 'sitecustomize' in sys.modules and sys.modules['sitecustomize'].__file__)"],
  ["raises in a function", "import typing, dataclasses\ndef f(): return 1 / 0\ntry: f()\nexcept Exception as e: raise ValueError('x') from e"],
  ["recurses for ever", "depth = 0\ndef f():\n    global depth\n    depth += 1\n    f()\ntry: f()\nfinally: print(depth)"],
  ["exits with a text", "raise SystemExit('no')"],
  ["exits with 139", "import sys\nsys.exit(139)"],
  ["leaves without flushing", "import os\nprint('lost'); os._exit(3)"],
  ["is interrupted", "import os, signal, time\nos.kill(os.getpid(), signal.SIGINT); time.sleep(9)"],
  ["gets a signal", "import os\nos.kill(os.getpid(), 11)"],
  ["has last words", "import atexit, threading, time\natexit.register(print, 'last')\nthreading.Thread(target=lambda: (time.sleep(0.02), print('late'))).start()\nclass A:\n    def __del__(self): print('gone')\na = A()\nout = open(1, 'w', closefd=False); out.write('unclosed')"],
  ["leaves a file unclosed", "import typing\nclass A:\n    def f(self): pass\ntyping.List[A]\nout = open(1, 'w', closefd=False); out.write('unclosed')"],
  ["has a finalizer", "class A:\n    __slots__ = ()\n    def __del__(self): print('gone')\na = A()"],
  ["leaves a generator waiting", "def f():\n    try: yield\n    finally: print('closed')\ng = f(); next(g)"],
  ["watches an object", "import weakref, sys\nclass A: pass\na = A(); sys.kept = weakref.ref(a, lambda _, say=print: say('gone'))"],
  ["hears of each look at its classes", "class M(type):\n    def __getattribute__(c, n): print(n); return type.__getattribute__(c, n)\n    def __hash__(c): print('hash'); return 1\nclass A(metaclass=M): pass\na = A()\ndef __getattr__(n): print(n); raise AttributeError(n)"],
  ["never awaits", "async def f(): pass\nwaiting = f()"],
  ["has only an exit handler", "import atexit\natexit.register(print, 'last')"],
  ["replaces its output", "import io, sys\nprint('a'); sys.stdout = io.StringIO(); print('b')"],
  ["closes its output", "import os\nprint('a'); os.close(1)"],
  ["prints through C", "import ctypes\nctypes.CDLL(None).puts(b'from C')"],
  ["exits from a module", { "main.py": "import helper", "helper.py": "import sys\nsys.exit(5)" }],
  ["is stopped by a library", "import argparse\nargparse.ArgumentParser().parse_args()"],
  ["exits from a function", "def f(): exit(4)\nf()"],
  ["uses a pool of processes", "import multiprocessing\nif __name__ == '__main__':\n    with multiprocessing.Pool(2) as p: print(p.map(abs, [-1, -2]))"],
  ["changes a standard module", "import re, math\nprint(hasattr(re, 'mark'), math.pi); re.mark = math.pi = 3"],
  ["writes files", "import os, tempfile\nfor d in '.', os.path.expanduser('~'), tempfile.gettempdir():\n    with open(d + '/n', 'a') as f: print(f.tell(), f.write('x'))"],
  ["answers in a file", "import os\nprint('debug'); open(os.environ['OUTPUT_PATH'], 'a').write('answer')"],
  ["floods its output", "while True: print('x' * 999)"],
  ["hides a module that it imports", { "main.py": "import random\nprint(random.mine)", "random.py": "mine = 1" }],
  ["hides a module that another imports", { "main.py": "import dataclasses", "copy.py": "print('mine')" }],
  ["has a module that prints", { "main.py": "import helper", "helper.py": "print(input())" }],
  ["is a package", { "app/__main__.py": "import sys, re\nfrom . import x\nprint(x, sys.argv[1:])", "app/__init__.py": "x = 1" }],
  ["never ends", "while True: pass", { timeout: 0.1 }],
  ["takes too much memory", "import time\nheld = b'x' * 99 * 2 ** 20; time.sleep(60)", { memory: 60 }],
  ["shares its memory with a fork", "import os, time\nheld = b'x' * 40 * 2 ** 20; os.fork(); time.sleep(0.1)", { memory: 75 }],
];

const SUBMISSION = { kind: "submission", isSandboxed: true };
const SANDBOXES = [
  [", in a sandbox", { kind: "edit", isSandboxed: true }],
  [", as a submission", SUBMISSION],
];
const SETTINGS = [["", undefined], ...(hasSandbox() ? SANDBOXES : [])];

for (const [where, containment] of SETTINGS) {
  testWarm(`Python is forked, unless the run must be cold${where}`, async () => {
    const ask = async (run) => [await run(), await run({ isCold: true })];
    const printing = (stdout) => ({ stdout, stderr: "", exit: 0, stoppedFor: undefined });
    assert.equal(
      await withProgram(IS_FORKED, ask, containment),
      ["True\n", "False\n"].map(printing),
    );
  });

  testWarm(`one server forks run after run${where}`, async () => {
    const ask = async (run) => [(await run()).stdout, (await run()).stdout];
    const [first, second] = await withProgram("print('a'.__hash__())", ask, containment);
    assert.equal([second, first.length > 0], [first, true]);
  });

  testWarm(`awkward programs do the same warm and cold${where}`, async () => {
    for (const [what, files, more] of AWKWARD) {
      const limits = { ...LIMITS, ...more };
      async function compare(run) {
        const warm = [await run({ limits }), await run({ limits })];
        const cold = await run({ limits, isCold: true });
        assert.equal(warm, [cold, cold], what);
      }
      await withProgram(files, compare, containment);
    }
  });
}

testWarm(
  "a program with a set meets many hash seeds, so luck cannot pass all its cases",
  async () => {
    await withProgram("print({'a'}, 'a'.__hash__())", async (run) => {
      const outputs = new Set();
      for (let count = 0; count < 9; count++) outputs.add((await run()).stdout);
      assert.is(outputs.size, 6);
    });
  },
);

if (hasSandbox())
  testWarm(
    "a later submission is checked in its own worker, and none of it runs then",
    async () => {
      const ask = (files) => withProgram(files, async (run) => (await run()).stdout, SUBMISSION);
      await ask("pass");
      // The server is process 1, and the check was process 2.
      const main = "import os, sys\nprint(os.getpid(), 'heapq' in sys.modules)\nimport heapq";
      assert.is(await ask(main), "3 True\n");
      const hiding = { "main.py": "print('mine')", "importlib.py": "raise SystemExit('ran')" };
      assert.is(await ask(hiding), "mine\n");
      const error = await ask({ "main.py": "import part", "part.py": "def f(:" }).catch(
        (one) => one,
      );
      assert.match(error.message, /part\.py", line 1.*SyntaxError/s);
    },
  );

testWarm("each warm run draws its own random numbers", async () => {
  await withProgram("import random\nprint(random.random())", async (run) => {
    assert.is.not((await run()).stdout, (await run()).stdout);
  });
});

testWarm("a warm run ends with its children, also one that only its tag gives away", async () => {
  const code = `import os, time
if os.fork() == 0:
    os.setsid()
    if os.fork() == 0:
        print(os.getpid(), flush=True); os.close(1); os.close(2); time.sleep(3600)
    os._exit(0)
os.wait(); time.sleep(0.1)`;
  await withProgram(code, async (run) => {
    for (const _ of [1, 2]) {
      const { stdout, exit } = await run();
      assert.equal([exit, Number(stdout) > 0], [0, true]);
      await until("the child is gone", () => !isRunning(stdout));
    }
  });
});

testWarm("the user's own sitecustomize runs in each warm run", async () => {
  const PYTHONPATH = folderWith({
    "sitecustomize.py": "import sys\nif 'a b' in sys.argv: print('site', input())",
  });
  const code = `import os\nprint(os.environ["PYTHONPATH"])\n${IS_FORKED}`;
  await withVariables({ PYTHONPATH }, async () => {
    await withProgram(code, async (run) => {
      for (const _ of [1, 2]) assert.is((await run()).stdout, `site 1 2\r\n${PYTHONPATH}\nTrue\n`);
    });
  });
});

testWarm("a Python that prints while it starts is never forked", async () => {
  await withVariables({ PYTHONWARNINGS: "nonsense" }, () =>
    withProgram(IS_FORKED, async (run) => {
      for (const _ of [1, 2]) {
        const { stdout, stderr } = await run();
        assert.equal([stdout, stderr.match(/Invalid -W/g)?.length], ["False\n", 1]);
      }
    }),
  );
});

testWarm("a submission's sets have the order that the grading's seed gives them", async () => {
  const order = (seed, isCold) =>
    withProgram("print(set('abcdefghij'))", async (run) => (await run({ isCold })).stdout, {
      kind: "submission",
      isSandboxed: false,
      seed,
    });
  assert.is(await order(-5), await order(-5, true));
  assert.is.not(await order(-5), await order(6));
});

test.run();
