// The page's speed on 6x6, as a ratio to the native plain solver on 5x5 in the same run.
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { engineOf, launch, root, rowsOf } from "./browser.js";

const census = ["census", "5x5", "--kernel", "plain", "--json"];
const baseline = JSON.parse(execFileSync(fileURLToPath(root("build/nimtix")), census)).seconds;
const browser = await launch();
const ask = await engineOf(await browser.newPage());
const answers = [];
for (const [text] of rowsOf("positions-6x6.tsv")) answers.push(await ask("solve", { text }));
const seconds = answers.map((answer) => answer.seconds);
const report = (name, time) =>
  console.log(`${name.padEnd(28)} ${time.toFixed(4)} s   ${(time / baseline).toFixed(4)} of the baseline`);
report("plain solver on 5x5, native", baseline);
report("6x6 positions, slowest", Math.max(...seconds));
report("6x6 positions, mean", seconds.reduce((sum, time) => sum + time) / seconds.length);
console.log(`the solving worker's memory  ${(answers.at(-1).memory / (1 << 20)).toFixed(0)} MiB`);
const sum = await ask("solve", { text: "7x7" });
report(`7x7 (${sum.solution.winner})`, sum.seconds);
console.log(`the solving worker's memory  ${(sum.memory / (1 << 20)).toFixed(0)} MiB`);
console.log(`signature                    ${(await ask("signature")).signature}`);
await browser.close();
