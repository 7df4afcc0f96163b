import { delimiter, dirname } from "node:path";
import { isFolder } from "../../base/paths.ts";
import { askToolchain, type Language } from "../language.ts";

/** Prints the interpreter, its libraries' folder, and then each folder of gems. */
const PRINT_PATHS = "puts RbConfig.ruby, RbConfig::CONFIG['libdir'], Gem.path";

export const RUBY: Language = {
  name: "Ruby",
  extensions: [".rb"],
  tools: ["ruby"],
  download: "https://www.ruby-lang.org/en/downloads/",
  variables: /^(GEM_HOME|GEM_PATH|RUBYLIB|RBENV_(ROOT|VERSION))$/,
  inHome: { RBENV_ROOT: ".rbenv" },
  starter: "main.rb",
  isInterpreted: true,
  dependencies: {
    missing: /cannot load such file -- ([\w-]+)/,
    fetch: { Gemfile: "bundle install" },
  },
  async build(context) {
    const { main, tool, run, declaredImports } = context;
    // The program has an empty home folder, so it could not find the gems in the user's own.
    const places = await askToolchain(context, ["-e", PRINT_PATHS]);
    const [program = tool, libraries = "", ...gemFolders] = places;
    const ruby = {
      program,
      env: { GEM_PATH: gemFolders.join(delimiter) },
      readable: [dirname(program), libraries, ...gemFolders].filter(isFolder),
    };
    await run(["--disable-gems", "-c", main], ruby);
    const gems = declaredImports(/^require ["']([\w-]+)/gm).map((gem) => `-r${gem}`);
    if (gems.length > 0) await run([...gems, "-e", "nil"], ruby);
    return { ...ruby, args: ["-E", "UTF-8", main] };
  },
};
