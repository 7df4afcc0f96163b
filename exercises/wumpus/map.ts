import type { Hazard } from "./cave.ts";
import type { Journal } from "./journal.ts";

/** The dodecahedron pressed flat, as three rings. `#07` is where room 7's label goes. */
const DRAWING = `\
 +-----------------------------------#01----------------------------------+
 |                                    |                                   |
 |           +-----------#07---------#08---------#09----------+           |
 |           |            |                       |           |           |
#05---------#06          #17---------------------#18         #10---------#02
 |           |            |                       |           |           |
 |          #15----------#16---------#20---------#19---------#11          |
 |           |                        |                       |           |
 |          #14----------------------#13---------------------#12          |
 |           |                                                |           |
 +----------#04----------------------------------------------#03----------+`;

const LEGEND = `\
[ ] you are here   ( ) you have been here   { } bats carried you off from here
Last met there: W smell of the Wumpus, P draft of a pit, B sound of bats`;

const LETTERS: Record<Hazard, string> = { wumpus: "W", pit: "P", bats: "B" };

export function drawMap(journal: Journal): string {
  const rows = DRAWING.split("\n").map((row) => {
    let drawn = ` ${row}`;
    for (const { 1: room, index } of row.matchAll(/#(\d\d)/g)) {
      const text = drawLabel(Number(room), journal);
      drawn = drawn.slice(0, index) + text + drawn.slice(index + text.length);
    }
    return drawn.trimEnd();
  });
  return `${rows.join("\n")}\n\n${LEGEND}`;
}

function drawLabel(room: number, journal: Journal): string {
  const number = String(room).padStart(2);
  const warnings = journal.warnings.get(room);
  if (!warnings) return journal.roosts.has(room) ? `{${number}}` : ` ${number} `;
  const letters = warnings.map((hazard) => LETTERS[hazard]).join("");
  return room === journal.here ? `[${number}]${letters}` : `(${number})${letters}`;
}
