// Bundles the table's scripts. `npm run bundle` writes the bundle, and `--check` fails if it is stale.
// The bundle is committed, so that running the site needs only Python.

import { readFileSync } from "node:fs";
import { relative } from "node:path";

import { build } from "esbuild";

const check = process.argv.includes("--check");
const { outputFiles = [] } = await build({
  absWorkingDir: `${process.cwd()}/euchre_league/games/static/games`,
  entryPoints: { table: "app/index.js" },
  outdir: "bundles",
  bundle: true,
  minify: true,
  charset: "utf8",
  target: "safari15",
  tsconfigRaw: { compilerOptions: { alwaysStrict: true } },
  write: !check,
});

for (const { path, text } of outputFiles) {
  if (readFileSync(path, "utf8") !== text) {
    console.error(`${relative(".", path)} is stale. Run: npm run bundle`);
    process.exitCode = 1;
  }
}
