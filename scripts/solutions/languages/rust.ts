import { cpSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { isFile, nearest } from "../../base/paths.ts";
import { readText } from "../../base/read.ts";
import { Refusal } from "../../base/refusal.ts";
import { write } from "../../base/write.ts";
import { findProgram } from "../../process/find-program.ts";
import { CompileError, type Language, type Workshop } from "../language.ts";
import { executableIn, withLargeStack } from "./native.ts";

export const RUST: Language = {
  name: "Rust",
  extensions: [".rs"],
  tools: ["rustc"],
  starter: "main.rs",
  printsNote: 'eprintln!("text");',
  declaresMain: /^(?:pub )?fn main\(/m,
  dependencies: {
    missing: /no matching package|offline mode|--offline was specified/,
    fetch: { "Cargo.toml": "cargo fetch" },
  },
  async build(workshop) {
    const { root, main } = workshop;
    const isProject = dirname(main) !== root && isFile(join(root, "Cargo.toml"));
    return withLargeStack(await (isProject ? withCargo(workshop) : withRustc(workshop)));
  },
};

async function withRustc(workshop: Workshop): Promise<string> {
  const { main, run } = workshop;
  const manifest = nearest("Cargo.toml", dirname(main));
  const edition =
    (manifest && /^edition *= *"(\d+)"/m.exec(String(readText(manifest)))?.[1]) ?? "2021";
  const program = executableIn(workshop);
  await run(["-O", `--edition=${edition}`, "--crate-name=main", "-o", program, main]);
  return program;
}

/** On a copy, because Cargo writes its lock file beside the manifest. */
async function withCargo({ root, main, out, run }: Workshop): Promise<string> {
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
