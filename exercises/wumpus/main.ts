import { run } from "../shared/run.ts";
import { program } from "./program.ts";

run(program);
