// Fails if a script uses something that one of package.json's oldest browsers lacks, by MDN's data.
// TypeScript says whose member each name is. Something newer may be used if `?.` follows it.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, relative } from "node:path";

import ts from "typescript";

// Used only after a check that the browser has them, or in an event that only such a browser sends.
const GUARDED = {
  "share.js": ["share"],
  "board.js": ["fullscreenEnabled", "requestFullscreen"],
  "keep-safe.js": ["clientY", "length"],
  "main.js": ["type"],
  "store.js": ["BroadcastChannel", "postMessage"],
  "wake-lock.js": ["release"],
};

const { api } = createRequire(import.meta.url)("@mdn/browser-compat-data");
const { oldestBrowsers } = JSON.parse(readFileSync("package.json", "utf8"));
const { config } = ts.readConfigFile("tsconfig.json", ts.sys.readFile);
const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, ".");
const files = process.argv.length > 2 ? process.argv.slice(2) : fileNames;
const program = ts.createProgram(files, options);
const checker = program.getTypeChecker();

/** The name of a type, and of all that it inherits from. */
const lineage = (type) => [type.symbol?.name, ...(type.getBaseTypes() ?? []).flatMap(lineage)];

/** MDN's entry for a name that the browser defines. */
function featureOf(node) {
  const declarations = checker.getSymbolAtLocation(node)?.declarations ?? [];
  if (!declarations.some((each) => program.isSourceFileDefaultLibrary(each.getSourceFile()))) return;
  const { parent, text } = node;
  const global = api[text] ?? api.Window[text];
  if (!ts.isPropertyAccessExpression(parent) || parent.name !== node) return global;
  const owner = checker.getNonNullableType(checker.getTypeAtLocation(parent.expression));
  const owners = (owner.types ?? [owner]).flatMap(lineage);
  const member = owners.map((name) => api[name]?.[text]).find(Boolean);
  const asStatic = api[parent.expression.getText()]?.[`${text}_static`];
  return member ?? asStatic ?? (owners.includes("Window") ? global : undefined);
}

/** Whether a browser has had the feature, under its own name, since this version. */
const has = (feature, browser, version) =>
  [feature.__compat.support[browser]].flat().some(
    ({ version_added, prefix, flags, alternative_name }) =>
      !(prefix || flags || alternative_name) &&
      parseFloat(String(version_added).replace("≤", "")) <= parseFloat(version),
  );

/** Whether `?.` follows the name, or follows what it is a member of because that may be missing. */
function isOptional(node) {
  const use = node.parent.name === node ? node.parent : node;
  if (use.parent.expression === use && use.parent.questionDotToken) return true;
  return Boolean(use.questionDotToken && browsersLacking(use.expression.name ?? use.expression).length);
}

/** The oldest browsers that lack what this name stands for. */
function browsersLacking(node) {
  const feature = ts.isIdentifier(node) && featureOf(node);
  if (!feature?.__compat) return [];
  return Object.entries(oldestBrowsers).filter(([browser, version]) => !has(feature, browser, version));
}

function check(node) {
  const lacking = browsersLacking(node);
  const file = node.getSourceFile();
  if (lacking.length && !isOptional(node) && !GUARDED[basename(file.fileName)]?.includes(node.text)) {
    const line = file.getLineAndCharacterOfPosition(node.getStart()).line + 1;
    const browsers = lacking.map((each) => each.join(" ")).join(", ");
    console.error(`${relative(".", file.fileName)}:${line}: ${node.text} is not in ${browsers}`);
    process.exitCode = 1;
  }
  ts.forEachChild(node, check);
}

for (const name of files.filter((each) => each.endsWith(".js"))) check(program.getSourceFile(name));
