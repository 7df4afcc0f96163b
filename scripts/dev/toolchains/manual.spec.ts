// These tests follow the pages that take a newcomer all the way, in Python and at a terminal.

import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { HOME } from "../../base/home.ts";
import { read, testWith } from "../testing/helpers.ts";
import { follow } from "../testing/pages.ts";

for (const page of ["README.md", "scripts/manual/learners.md", "scripts/manual/learners.ar.md"]) {
  testWith(["python3"], `${page} leads from an empty folder to a comparison page`, async () => {
    assert.match(read(await follow(join(HOME, page)), "compare.html"), /Our answer|حلّنا النموذجي/);
  });
}

test.run();
