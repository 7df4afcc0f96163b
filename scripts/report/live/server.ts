// Serves one page to this machine, and sends the browser each part that changes. The server uses
// only a request's path, so no request can make it write a file or run a command.

import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { say, type Words } from "../../messages/message.ts";

/** The HTML of the elements that change, by their ids. */
export type Parts = Readonly<Record<"state" | "task" | "report" | "line", string>>;

export interface Reply {
  readonly type: string;
  readonly body: string | Buffer;
  /** Whether the body is someone else's document, whose scripts must not run as the page's own. */
  readonly isForeign?: boolean;
}

export interface Site {
  readonly words: Words;
  /** Makes the page from its parts as they are now. */
  render(parts: Parts): string;
  /** Returns a file that the task links to, by the name in its link. */
  readFile(name: string): Reply | undefined;
  /** The server calls this function when the learner opens "Stuck?". */
  onStuck(): void;
}

export interface LivePage {
  readonly address: string;
  update(parts: Partial<Parts>): void;
}

const HEADERS = {
  "cache-control": "no-store",
  // The address is the key, and a link in the task must not pass it on.
  "referrer-policy": "no-referrer",
  "x-content-type-options": "nosniff",
  // A tunnel's proxy must pass each change on at once.
  "x-accel-buffering": "no",
};

/**
 * Another site can point its own name at this machine, but it cannot send one of these names as
 * the host. The port does not count, because a tunnel may use any.
 */
const LOOPBACK = /^(localhost|127\.0\.0\.1|\[::1\])(:\d+)?$/i;
/** A proxy closes a connection that is silent for long, and the page would seem to have stopped. */
const KEEP_ALIVE_MS = 20_000;

export async function serve(site: Site): Promise<LivePage> {
  const root = `/${randomBytes(16).toString("base64url")}/`;
  // `line` lies inside `report`, so a page must be sent it later.
  const current = { state: "", task: "", report: "", line: "" };
  const readers = new Set<ServerResponse>();

  function answer({ method, url = "", headers }: IncomingMessage, response: ServerResponse): void {
    const { host = "" } = headers;
    if (!LOOPBACK.test(host)) {
      reply(response, 403, asText(say(site.words, { kind: "live-wrong-host", host })));
      return;
    }
    // Some editors add a query to the address that they open.
    const [path = ""] = url.split("?");
    const name = path.startsWith(root) ? path.slice(root.length) : undefined;
    const file = method === "GET" && name ? site.readFile(name) : undefined;
    if (method === "GET" && name === "") {
      reply(response, 200, { type: "text/html; charset=utf-8", body: site.render(current) });
    } else if (method === "GET" && name === "changes") {
      readers.add(response.on("close", () => readers.delete(response)));
      response.writeHead(200, { ...HEADERS, "content-type": "text/event-stream" });
      send(response, current);
    } else if (method === "POST" && name === "why") {
      site.onStuck();
      reply(response, 204, asText(""));
    } else if (file) {
      reply(response, 200, file);
    } else {
      reply(response, 404, asText(site.words["live-wrong-address"]));
    }
  }

  const server = createServer(answer);
  await once(server.listen(0, "127.0.0.1"), "listening");
  setInterval(() => {
    for (const reader of readers) reader.write(":\n\n");
  }, KEEP_ALIVE_MS).unref();
  return {
    address: `http://127.0.0.1:${(server.address() as AddressInfo).port}${root}`,
    update(parts) {
      Object.assign(current, parts);
      for (const reader of readers) send(reader, parts);
    },
  };
}

function send(reader: ServerResponse, parts: Partial<Parts>): void {
  reader.write(`data: ${JSON.stringify(parts)}\n\n`);
}

function reply(response: ServerResponse, status: number, { type, body, isForeign }: Reply): void {
  const policy = isForeign ? { "content-security-policy": "sandbox" } : {};
  response.writeHead(status, { ...HEADERS, ...policy, "content-type": type }).end(body);
}

function asText(body: string): Reply {
  return { type: "text/plain; charset=utf-8", body };
}
