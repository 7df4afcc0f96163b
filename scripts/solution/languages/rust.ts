// Rust. Cargo says what a project holds. A project is built in a copy, since Cargo writes in it.

import { dirname, join, relative } from "node:path";
import { isFile, isInside, resolveRealPath } from "../../base/paths.ts";
import { readSource } from "../../base/read.ts";
import { Refusal, tryOrUndefined } from "../../base/refusal.ts";
import { findProgram } from "../../process/find-program.ts";
import {
  type BuildContext,
  CompileError,
  type Dialect,
  findAbove,
  type Language,
  type Program,
} from "../language.ts";
import { getExecutablePath, readDepfile } from "./native.ts";

interface Binary {
  readonly file: string;
  /** Whether the program is the `default-run` of the manifest that was asked about. */
  readonly isDefault: boolean;
  build(): Promise<Program>;
}

interface Metadata {
  readonly packages: readonly {
    readonly manifest_path: string;
    readonly default_run: string | null;
    readonly targets: readonly { kind: string[]; name: string; src_path: string }[];
  }[];
}

/** The fields that we use of a Cargo.toml. */
interface Manifest {
  readonly package?: { readonly edition?: string | { readonly workspace: boolean } };
  readonly workspace?: { readonly package?: { readonly edition?: string } };
}

const USUAL_EDITION = "2021";
const EDITIONS = [USUAL_EDITION, "2024", "2018", "2015"];

export const RUST: Language = {
  name: "Rust",
  extensions: [".rs"],
  tools: ["rustc"],
  download: "https://www.rust-lang.org/tools/install",
  offline: { RUSTUP_AUTO_INSTALL: "0" },
  variables: /^(CARGO_HOME|RUSTUP_(HOME|TOOLCHAIN)|RUSTC|RUSTFLAGS|CARGO_ENCODED_RUSTFLAGS)$/,
  inHome: { CARGO_HOME: ".cargo", RUSTUP_HOME: ".rustup" },
  secrets: ["credentials.toml", "credentials"],
  wrongVersion:
    /^error: .*(is not supported by the following|requires rustc \d)|^ {2}(this version of Cargo is older|feature `edition\d+` is required|lock file version )/m,
  needsStack: true,
  starter: "main.rs",
  mainPattern: /^(?:pub )?(?:async )?fn main\(/m,
  choosesMain: true,
  dependencies: {
    missing: /no matching package|offline mode|--offline was specified/,
    fetch: { "Cargo.toml": "cargo fetch" },
  },
  dialects: listEditions,
  build(context) {
    const { root, main } = context;
    const isProject = dirname(main) !== root && isFile(join(root, "Cargo.toml"));
    return isProject ? buildProject(context) : buildFile(context);
  },
};

/** Builds the program that `cargo run` would, or else the package's `src/main.rs`. */
async function buildProject(context: BuildContext): Promise<Program> {
  const { root } = context;
  if (!findProgram("cargo")) throw new Refusal({ kind: "no-cargo", path: root });
  const binaries = await listBinaries(join(root, "Cargo.toml"), context);
  const preferred =
    binaries.find(({ isDefault }) => isDefault) ??
    binaries.find(({ file }) => file === join(root, "src", "main.rs"));
  const programs = preferred ? [preferred] : binaries;
  context.choose(programs.map(({ file }) => file));
  if (!programs[0]) throw new CompileError({ kind: "no-cargo-program" });
  return programs[0].build();
}

/**
 * Builds one file with rustc, which is quicker than Cargo and needs no packages. If that fails and
 * the file is a program of a Cargo project, Cargo builds it.
 */
async function buildFile(context: BuildContext): Promise<Program> {
  const { main } = context.choose(context.candidates);
  const manifest = findAbove("Cargo.toml", dirname(main), context);
  const flags = [
    "-O",
    ...(context.dialect?.flags ?? []),
    "--crate-name=main",
    "--emit=link,dep-info",
  ];
  const { error, stderr } = await context.attempt([...flags, "--out-dir", context.out, main]);
  if (!error) {
    const imports = readDepfile(join(context.out, "main.d"), dirname(main), context);
    return { program: getExecutablePath(context), args: [], imports, warnings: stderr };
  }
  if (!manifest || !findProgram("cargo")) throw error;
  const binaries = await listBinaries(manifest, context).catch((failure) => {
    throw failure instanceof CompileError ? error : failure;
  });
  return binaries.find(({ file }) => file === main)?.build() ?? Promise.reject(error);
}

/**
 * Returns the editions to try. A file in a package has the package's edition. Any other file may
 * have any edition.
 */
async function listEditions(context: BuildContext): Promise<Dialect[]> {
  const manifest = findAbove("Cargo.toml", dirname(context.main), context);
  const editions = manifest ? [(await readEdition(manifest, context)) ?? USUAL_EDITION] : EDITIONS;
  return editions.map((year) => ({ name: `Rust ${year}`, flags: [`--edition=${year}`] }));
}

/** Reads the package's edition, which the package may inherit from its workspace. */
async function readEdition(manifest: string, context: BuildContext): Promise<string | undefined> {
  const { parse } = await import("smol-toml");
  // A broken manifest counts as empty here, since Cargo reports it better.
  const read = (file: string): Manifest => tryOrUndefined(() => parse(readSource(file))) ?? {};
  function inherit(file: string | undefined): string | undefined {
    if (!file) return undefined;
    const { workspace } = read(file);
    const above = findAbove("Cargo.toml", dirname(dirname(file)), context);
    return workspace || above === file ? workspace?.package?.edition : inherit(above);
  }
  const edition = read(manifest).package?.edition;
  return typeof edition === "object" ? inherit(manifest) : edition;
}

/** Lists the programs of the packages in and below the manifest's folder. */
async function listBinaries(manifest: string, context: BuildContext): Promise<Binary[]> {
  const { mayRead } = context;
  // Cargo and rustup look for their settings from the working folder.
  const cargo = { program: "cargo", cwd: dirname(manifest) };
  const locate = ["locate-project", "--workspace", "--message-format=plain"];
  const found = await context.attempt([...locate, "--manifest-path", manifest], cargo);
  // The package may lie in a workspace that does not list it. In its copy, it stands alone.
  const located = found.stdout.trim();
  const top = !found.error && mayRead(located) ? located : manifest;
  const workspace = dirname(top);
  const copy = context.copyProject(top, [manifest, join(workspace, "Cargo.lock")]);
  const toOriginal = (path: string): string =>
    join(workspace, relative(copy.locate(workspace), path));

  async function build(name: string, manifest: string): Promise<Program> {
    const target = ["--manifest-path", manifest, "--bin", name, "--target-dir", context.out];
    const flags = ["--release", "--offline", "--quiet", "--message-format=json-render-diagnostics"];
    const { stdout, stderr, error } = await context.attempt(["build", ...target, ...flags], cargo);
    if (error) throw stderr ? new CompileError(stderr.trim()) : error;
    const line = stdout.split("\n").findLast((line) => line.includes('"executable":"'));
    if (!line) throw new CompileError({ kind: "no-cargo-program" });
    const { executable }: { executable: string } = JSON.parse(line);
    if (!isInside(resolveRealPath(context.out), resolveRealPath(executable)))
      throw new CompileError({ kind: "no-cargo-program" });
    const depfile = join(dirname(executable), `${name}.d`);
    const isInCopy = (file: string): boolean => isInside(copy.folder, file) && isFile(file);
    const imports = readDepfile(depfile, copy.locate(workspace), { ...context, mayRead: isInCopy })
      .map(toOriginal)
      .filter(mayRead);
    return { program: executable, args: [], imports, warnings: stderr };
  }

  const ask = ["metadata", "--no-deps", "--offline", "--format-version=1", "--manifest-path"];
  const answer = await context.attempt([...ask, copy.locate(manifest)], cargo);
  if (answer.error) throw answer.error;
  const { packages }: Metadata = JSON.parse(answer.stdout);
  return packages.flatMap(({ manifest_path, default_run, targets }) =>
    targets
      .filter(({ kind }) => kind.includes("bin") && isInside(cargo.cwd, toOriginal(manifest_path)))
      .map(({ name, src_path }) => ({
        file: toOriginal(src_path),
        isDefault: name === default_run && toOriginal(manifest_path) === manifest,
        build: () => build(name, manifest_path),
      })),
  );
}
