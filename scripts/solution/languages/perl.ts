import { dirname, isAbsolute, join } from "node:path";
import { askToolchain, type Language } from "../language.ts";

/** Prints the interpreter, and then each folder of its modules. */
const PRINT_PATHS = 'print join("\\n", $^X, @INC)';

export const PERL: Language = {
  name: "Perl",
  extensions: [".pl", ".pm"],
  tools: ["perl"],
  download: "https://www.perl.org/get.html",
  variables: /^(PERL5LIB|PERLLIB|PLENV_(ROOT|VERSION))$/,
  inHome: { PLENV_ROOT: ".plenv" },
  wrongVersion: /^Perl v\S+ required/m,
  starter: "main.pl",
  isInterpreted: true,
  entryPattern: /^(bin\/|script\/)?[^/]+\.pl$/,
  dependencies: {
    missing: /you may need to install the ([\w:]+) module/,
    fetch: { cpanfile: "cpanm --installdeps ." },
  },
  async build(context) {
    const { root, main, tool, run } = context;
    // The tool may be a version manager's script, which needs the user's own home folder.
    const [program = tool, ...modules] = await askToolchain(context, ["-e", PRINT_PATHS]);
    const perl = { program, readable: [dirname(program), ...modules].filter(isAbsolute) };
    const args = ["-I", root, "-I", join(root, "lib"), main];
    // Without -X, a syntax error hides among the false warnings that it causes.
    await run(["-X", "-c", ...args], perl);
    return { ...perl, args };
  },
};
