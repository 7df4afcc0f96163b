import { quoteForShell } from "../../base/shell.ts";
import { emptyFolder } from "../package/install.ts";
import { type Figure, race, ratio, scratchFile } from "./measure.ts";
import { writeCases } from "./runner.ts";

const GENERATOR = `#include <stdio.h>
#include <stdlib.h>
int main(int argc, char **argv) {
  srand(atoi(argv[1]));
  for (int left = atoi(argv[2]); left > 0; left--) printf("%d\\n", rand() % 1000);
}`;
const SUM = `#include <stdio.h>
int main(void) {
  long sum = 0, number;
  while (scanf("%ld", &number) == 1) sum += number;
  printf("%ld\\n", sum);
}`;

/** Each input starts three programs. The times of `compare` and of the loop include their builds. */
export async function* generatedFigures(kata: string): AsyncGenerator<Figure> {
  const [generator, reference, solution] = [GENERATOR, SUM, SUM].map((source) =>
    quoteForShell(scratchFile(source, ".c")),
  );
  const time = await race(11, {
    compare: `${kata} compare --generator ${generator} --reference ${reference} ${solution} --seed 1 --jobs 2`,
    check: `${kata} check --fixtures ${quoteForShell(writeCases(900, (n) => [`${n}\n`, `${n}\n`]))} --jobs 2 -- cat`,
    loop: `cd ${quoteForShell(emptyFolder())}
      cc -O2 -o generate ${generator}; cc -O2 -o slow ${reference}; cc -O2 -o fast ${solution}
      for ((n = 0; n < 300; n++)); do
        ./generate $n $((1 + n / 3)) > input
        ./slow < input > expected; ./fast < input > actual; cmp expected actual
      done`,
  });
  yield ratio("300 generated inputs in C / 900 cases of cat", time.compare, time.check, {
    atMost: 1.2,
  });
  yield ratio("300 generated inputs in C / shell loop", time.compare, time.loop);
}
