// One page that needs no network and no script. All text goes in through JSX, which escapes it.

import type { VNode } from "preact";
import { render } from "preact-render-to-string";
import { plural } from "../../base/words.ts";
import { howManyAgree } from "../comparisons.ts";
import { lastLine, type Report } from "../report.ts";
import { standingsOf } from "../standings.ts";
import { Failures } from "./failures.tsx";
import { Grid } from "./grid.tsx";
import { Sources } from "./sources.tsx";
import { STYLE } from "./style.ts";
import { Times } from "./times.tsx";

/** What the failures and the sources may take between them, however many solutions there are. */
const [FAILURE_BYTES, SOURCE_BYTES] = [1_400_000, 2_800_000];

export function html(report: Report): string {
  return `<!doctype html>\n${render(<Page report={report} />)}\n`;
}

function Page({ report }: { report: Report }): VNode {
  const standings = standingsOf(report);
  const title = `${report.exercise ?? "Your cases"}: ${plural(standings.length, "solution")}`;
  return (
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta
          http-equiv="Content-Security-Policy"
          content="default-src 'none'; style-src 'unsafe-inline'; img-src data:"
        />
        <link rel="icon" href="data:," />
        <title>{title}</title>
        <style dangerouslySetInnerHTML={{ __html: STYLE }} />
      </head>
      <body>
        <header>
          <p class="command">kata {report.comparing ? "compare" : "check"}</p>
          <h1>{title}</h1>
          <p>{report.comparing ? howManyAgree(report, report.comparing) : lastLine(report)}</p>
          {[...report.notes, ...report.faults].map((note) => (
            <p class="note">{note}</p>
          ))}
        </header>
        <main>
          <Grid report={report} standings={standings} />
          <Times standings={standings} />
          <Failures
            report={report}
            standings={standings}
            bytes={FAILURE_BYTES / standings.length}
          />
          <Sources standings={standings} bytes={SOURCE_BYTES / standings.length} />
        </main>
      </body>
    </html>
  );
}
