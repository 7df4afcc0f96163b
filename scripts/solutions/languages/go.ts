import { dirname } from "node:path";
import { isInside, nearest } from "../../base/paths.ts";
import type { Language } from "../language.ts";
import { executableIn } from "./native.ts";

export const GO: Language = {
  name: "Go",
  extensions: [".go"],
  tools: ["go"],
  starter: "main.go",
  printsNote: 'fmt.Fprintln(os.Stderr, "text")',
  mainPattern: /^func main\(/m,
  compilesSiblings: true,
  dependencies: {
    missing:
      /no required module provides|missing go\.sum entry|GOPROXY=off|toolchain not available|updates to go\.mod needed/,
    fetch: { "go.mod": "go mod tidy" },
  },
  async build(context) {
    const { root, isFolder, main, files, run } = context;
    const manifest = isFolder && nearest("go.mod", dirname(main));
    const sources =
      manifest && isInside(root, manifest)
        ? ["."]
        : files.filter((file) => !file.endsWith("_test.go"));
    const program = executableIn(context);
    // Linking is quicker without the debugger's tables, and a panic still names its lines.
    await run(["build", "-buildvcs=false", "-ldflags=-s -w", "-o", program, ...sources], {
      env: { GOPROXY: "off" },
    });
    return { program, args: [] };
  },
};
