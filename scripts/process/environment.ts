// The variables that a program starts with.

import { basename, parse } from "node:path";
import type { Command } from "./start.ts";

export type Environment = Readonly<Record<string, string | undefined>>;

/** CI systems set these variables, which would put colour codes into a solution's output. */
const FORCED_COLOUR = /^(FORCE_COLOR|CLICOLOR_FORCE)$/i;
const LOCALE = /^(LANG|LANGUAGE|LC_\w+|TZ)$/i;
const TERMINAL = /^(TERM\w*|COLORTERM|COLUMNS|LINES|NO_COLOR|CLICOLOR|PYTHON_COLORS)$/i;
/**
 * These variables name folders in the user's home, where a program could keep files between runs.
 */
const HOME_FOLDERS = /^XDG_\w+_(HOME|DIR)$/;
/** The system needs these variables to find and start a program. */
const ESSENTIAL = /^(PATH|PATHEXT|SYSTEMROOT|SYSTEMDRIVE|WINDIR|COMSPEC|LD_LIBRARY_PATH)$/i;

export function filterVariables(
  environment: Environment,
  isKept: (name: string) => boolean,
): Environment {
  return Object.fromEntries(Object.entries(environment).filter(([name]) => isKept(name)));
}

/** Lists the variables that are set, each as `NAME=value`. */
export function listVariables(environment: Environment = {}): string[] {
  return Object.entries(environment).flatMap(([name, value]) =>
    value === undefined ? [] : `${name}=${value}`,
  );
}

/**
 * Returns the variables for a command after `--`, and for the tools that build the user's own code.
 */
export function userEnvironment(): Environment {
  return filterVariables(process.env, (name) => !FORCED_COLOUR.test(name));
}

/**
 * Returns the few variables that a submission starts from. It must not learn the teacher's secrets.
 */
export function essentialEnvironment(): Environment {
  return filterVariables(process.env, (name) => ESSENTIAL.test(name));
}

export function withFixedLocale(environment: Environment): Environment {
  const LANG = process.platform === "darwin" ? "en_US.UTF-8" : "C.UTF-8";
  return { ...filterVariables(environment, (name) => !LOCALE.test(name)), LANG, TZ: "UTC" };
}

/** Sets the locale, time zone and terminal type that everyone gets, and this home folder. */
export function withFixedWorld(environment: Environment, home: string): Environment {
  const rest = filterVariables(
    withFixedLocale(environment),
    (name) => !TERMINAL.test(name) && !HOME_FOLDERS.test(name),
  );
  if (process.platform !== "win32") return { ...rest, TERM: "dumb", HOME: home };
  const HOMEDRIVE = parse(home).root.slice(0, -1);
  const HOMEPATH = home.slice(HOMEDRIVE.length);
  return { ...rest, TERM: "dumb", HOME: home, USERPROFILE: home, HOMEDRIVE, HOMEPATH };
}

export function temporaryVariables(folder: string): Environment {
  return { TMPDIR: folder, TMP: folder, TEMP: folder };
}

/**
 * Returns the arguments that give Java its home and temporary folders. Java reads no variable for
 * them.
 */
export function javaProperties({ program }: Command, { HOME, TMP }: Environment): string[] {
  if (!/^java(\.exe)?$/i.test(basename(program))) return [];
  const hasOwnHome = HOME !== undefined && HOME !== process.env.HOME;
  return [`-Djava.io.tmpdir=${TMP}`, ...(hasOwnHome ? [`-Duser.home=${HOME}`] : [])];
}
