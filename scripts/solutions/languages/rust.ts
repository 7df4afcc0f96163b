import { cpSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { isFile, nearest } from "../../base/paths.ts";
import { readText } from "../../base/read.ts";
import { Refusal } from "../../base/refusal.ts";
import { write } from "../../base/write.ts";
import { findProgram } from "../../process/find-program.ts";
import { type BuildContext, CompileError, type Language } from "../language.ts";
import { executableIn, withLargeStack } from "./native.ts";

export const RUST: Language = {
  name: "Rust",
  extensions: [".rs"],
  tools: ["rustc"],
  starter: "main.rs",
  printsNote: 'eprintln!("text");',
  mainPattern: /^(?:pub )?fn main\(/m,
  dependencies: {
    missing: /no matching package|offline mode|--offline was specified/,
    fetch: { "Cargo.toml": "cargo fetch" },
  },
  async build(context) {
    const { root, main } = context;
    const isProject = dirname(main) !== root && isFile(join(root, "Cargo.toml"));
    return withLargeStack(await (isProject ? withCargo(context) : withRustc(context)));
  },
};

async function withRustc(context: BuildContext): Promise<string> {
  const { main, run } = context;
  const manifest = nearest("Cargo.toml", dirname(main));
  const edition =
    (manifest && /^edition *= *"(\d+)"/m.exec(String(readText(manifest)))?.[1]) ?? "2021";
  const program = executableIn(context);
  await run(["-O", `--edition=${edition}`, "--crate-name=main", "-o", program, main]);
  return program;
}

/** On a copy, because Cargo writes its lock file beside the manifest. */
async function withCargo({ root, main, out, run }: BuildContext): Promise<string> {
  const cargo = findProgram("cargo");
  if (!cargo) throw new Refusal(`${root} is a Cargo project, but cargo is not on the PATH`);
  const copy = join(out, "project");
  const filter = (path: string): boolean => !/^(target|\.git)$/.test(relative(root, path));
  cpSync(root, copy, { recursive: true, dereference: true, filter });
  const manifest = String(readText(join(root, "Cargo.toml"))).replace(
    /(?<=\bpath *= *)"(\.\.[^"]*)"/g,
    (_, path) => JSON.stringify(resolve(root, path)),
  );
  write(join(copy, "Cargo.toml"), manifest);

  const args = ["build", "--release", "--offline", "--quiet", "--target-dir", join(out, "target")];
  const messages = await run([...args, "--message-format=json-render-diagnostics"], {
    program: cargo,
    cwd: copy,
  });
  const programs: { executable: string; target: { src_path: string } }[] = messages
    .split("\n")
    .filter((line) => line.includes('"executable":"'))
    .map((line) => JSON.parse(line));
  const built =
    programs.find(({ target }) => target.src_path.endsWith(relative(root, main))) ?? programs[0];
  if (!built) throw new CompileError("Cargo built no program.");
  return built.executable;
}
