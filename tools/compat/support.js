/** The oldest browsers that Sobremesa supports, and what MDN's browser-compat-data says of them. */

import { createRequire } from "node:module";

/** @import {BrowserName, CompatData, Identifier} from "@mdn/browser-compat-data/types" */

/**
 * One use of a feature in a file. `feature` is its path in the data, `at` its offset in the text,
 * and `prefixes` the vendor prefixes that it is written with, "" for none.
 * @typedef {{feature: string, at: number, prefixes?: string[]}} Use
 */

/** @type {CompatData} */
const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** @type {[BrowserName, string][]} */
const OLDEST = [
  ["safari", "15.4"],
  ["safari_ios", "15.4"],
  ["chrome", "95"],
  ["chrome_android", "95"],
  ["firefox", "115"],
  ["firefox_android", "115"],
];

/**
 * @param {string} feature
 * @returns {Identifier | undefined}
 */
function entry(feature) {
  /** @type {any} */
  let found = data;
  for (const key of feature.split(".")) {
    found = found && Object.hasOwn(found, key) ? found[key] : undefined;
  }
  return found;
}

/**
 * Say whether the data has such a feature.
 * @param {string} feature
 */
export function known(feature) {
  return Boolean(entry(feature)?.__compat);
}

/**
 * List the features under one, at any depth, each with its own name and its description.
 * @param {string} parent
 * @returns {{feature: string, name: string, description: string}[]}
 */
export function within(parent) {
  return Object.keys(entry(parent) ?? {})
    .filter((name) => name !== "__compat")
    .flatMap((name) => {
      const feature = `${parent}.${name}`;
      const description = entry(feature)?.__compat?.description ?? "";
      return [{ feature, name, description }, ...within(feature)];
    });
}

/**
 * @param {string} version
 * @param {string | false | undefined} change The version in which something came or went, if any.
 */
function reached(version, change) {
  if (!change || change === "preview") return false;
  return version.localeCompare(change.replace("≤", ""), "en", { numeric: true }) >= 0;
}

/**
 * Name the oldest browsers that lack a feature. Partial support counts; one behind a flag does not.
 * @param {Omit<Use, "at">} use
 */
export function lacking({ feature, prefixes = [""] }) {
  const support = entry(feature)?.__compat?.support ?? {};
  return OLDEST.filter(([browser, version]) =>
    [support[browser] ?? []]
      .flat()
      .filter((way) => !way.flags && !way.alternative_name && prefixes.includes(way.prefix ?? ""))
      .every(
        (way) => !reached(version, way.version_added) || reached(version, way.version_removed),
      ),
  ).map(([browser, version]) => `${data.browsers[browser].name} ${version}`);
}
