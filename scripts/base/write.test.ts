import { readdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { folderWith, read } from "../dev/testing/helpers.ts";
import { removeAll } from "./write.ts";

test("removeAll removes a folder with any names, and nothing that a link in it leads to", () => {
  const root = folderWith({ "مجلد/داخل/ملف": "", "kept/file": "kept" });
  symlinkSync(join(root, "kept"), join(root, "مجلد", "link"), "junction");
  symlinkSync("nowhere", join(root, "مجلد", "broken"));
  removeAll(join(root, "مجلد"));
  removeAll(join(root, "absent"));
  assert.equal([readdirSync(root), read(root, "kept/file")], [["kept"], "kept"]);
});

test.run();
