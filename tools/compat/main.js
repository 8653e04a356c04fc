/**
 * Hold the pages' scripts, styles and templates to the oldest browsers: `node tools/compat/main.js`.
 *
 * A use that is guarded, or that an old browser can do without, is excused by a comment on the line
 * before it: `compat FEATURE: why`. An excuse that excuses nothing is an error too, which is how the
 * files in `examples` test this program.
 */

import { readdirSync, readFileSync } from "node:fs";
import { extname, join } from "node:path";
import { markupUses } from "./markup.js";
import { isAncient, Scripts } from "./scripts.js";
import { styleUses } from "./styles.js";
import { lacking } from "./support.js";

/** @import {Use} from "./support.js" */

const FOLDERS = ["src", "tools/compat/examples"];
const FOR_ANY_BROWSER = "src/sobremesa/web/static/shared/starting.js";
const EXCUSE = /(?:\/\/|\/\*|\{#) compat ([\w.-]+): \w/g;

/** @type {Record<string, string>} What may be used anywhere, and what happens without it. */
const HARMLESS = {
  "api.HTMLElement.focus.options_preventScroll_parameter": "A phone scrolls to what has the focus.",
  "css.at-rules.media.forced-colors": "Safari has no such mode.",
  "css.properties.-webkit-tap-highlight-color": "The others paint no highlight to take away.",
  "css.properties.cursor": "A phone has no pointer.",
  "css.properties.forced-color-adjust": "Safari has no such mode.",
  "css.properties.text-wrap": "Lines break as usual.",
  "html.global_attributes.autocapitalize": "It is for keyboards on a screen, which a Mac lacks.",
  "html.global_attributes.autofocus": "An iPhone opens its keyboard only on a tap.",
};

/**
 * List a file's faults, each after its line's number.
 * @param {string} text
 * @param {Use[]} uses
 */
function faults(text, uses) {
  /** @param {number} at */
  const lineOf = (at) => text.slice(0, at).split("\n").length;
  const lines = text.split("\n");
  const excuses = [...text.matchAll(EXCUSE)].map(({ 1: feature, index }) => {
    let line = lineOf(index) + 1;
    while (lines[line - 1]?.match(EXCUSE)) line += 1;
    return { feature, line, used: false };
  });
  const found = new Set();
  for (const use of uses) {
    const browsers = lacking(use);
    const harmless = Object.keys(HARMLESS).some((each) => `${use.feature}.`.startsWith(`${each}.`));
    if (!browsers.length || harmless) continue;
    const line = lineOf(use.at);
    const excuse = excuses.find((each) => each.feature === use.feature && each.line === line);
    if (excuse) excuse.used = true;
    else found.add(`${line}: ${use.feature} is not in ${browsers.join(", ")}`);
  }
  for (const { feature, line, used } of excuses) {
    if (!used) found.add(`${line}: nothing here needs the excuse for ${feature}`);
  }
  return [...found];
}

const paths = FOLDERS.flatMap((folder) =>
  readdirSync(folder, { recursive: true, encoding: "utf8" }).map((name) => join(folder, name)),
);
const scripts = new Scripts(paths.filter((path) => extname(path) === ".js"));

/** @type {Record<string, (text: string, path: string) => Use[]>} */
const READERS = {
  ".css": (text) => styleUses(text),
  ".html": (text) => markupUses(text),
  ".js": (_text, path) => scripts.uses(path),
};

for (const path of paths.filter((each) => extname(each) in READERS)) {
  const text = readFileSync(path, "utf8");
  for (const fault of faults(text, READERS[extname(path)](text, path))) {
    console.error(`${path}:${fault}`);
    process.exitCode = 1;
  }
}
if (!isAncient(readFileSync(FOR_ANY_BROWSER, "utf8"))) {
  console.error(`${FOR_ANY_BROWSER}: it speaks to the oldest browsers, so it must keep to ES5`);
  process.exitCode = 1;
}
