import { basename, delimiter, dirname, join } from "node:path";
import { isFile } from "../../base/paths.ts";
import { write } from "../../base/write.ts";
import type { Built, Language } from "../language.ts";

/** Its arguments are files to compile and packages to find. It prints the real interpreter. */
const CHECK = `import sys
sys.tracebacklimit = 0
for word in sys.argv[1:]:
    if not word.isidentifier():
        compile(open(word, "rb").read(), word, "exec")
    elif not __import__("importlib.util").util.find_spec(word):
        sys.exit("No module named " + word)
sys.stdout.buffer.write(sys.executable.encode())
`;

/** A version manager's shim is slower than most cases, so it is asked once in each folder. */
const interpreters = new Map<string, string>();

export const PYTHON: Language = {
  name: "Python",
  extensions: [".py"],
  // On Windows, `python3` is often only a link to the Store.
  tools: process.platform === "win32" ? ["py", "python", "python3"] : ["python3", "python"],
  starter: "main.py",
  printsNote: 'print("text", file=sys.stderr)',
  entryPattern: /(^|\/)__main__\.py$/,
  mainPattern: /^if __name__ ?== ?["']__main__/m,
  dependencies: {
    missing: /^No module named (\w+)/m,
    fetch: {
      "requirements.txt": "pip install -r requirements.txt",
      "pyproject.toml": "pip install .",
    },
  },
  async build({ root, main, files, out, tool, run, declaredImports }) {
    // A file, since a batch file that stands in for Python cannot take an argument of several lines.
    const script = join(out, "check.py");
    write(script, CHECK);
    const packages = declaredImports(/^(?:import|from) (\w+)/gm);
    const program = await run(["-B", script, ...files, ...packages], {
      program: interpreters.get(root) ?? tool,
    });
    interpreters.set(root, program);
    const { args, env } = entryOf(main);
    return { program, args: ["-B", "-X", "utf8", ...args], env };
  },
};

/** A package is run as one, so that its imports of itself work. */
function entryOf(main: string): Pick<Built, "args" | "env"> {
  const folder = dirname(main);
  const isPackage = basename(main) === "__main__.py" && isFile(join(folder, "__init__.py"));
  if (!isPackage || !/^\w+$/.test(basename(folder))) return { args: [main] };
  const paths = [dirname(folder), folder, process.env.PYTHONPATH ?? []].flat();
  return { args: ["-m", basename(folder)], env: { PYTHONPATH: paths.join(delimiter) } };
}
