/** The elements and attributes that a template uses. */

import { known } from "./support.js";

/** @import {Use} from "./support.js" */

/**
 * Name the feature behind an element's attribute, if the data has one.
 * @param {string} tag
 * @param {string} name
 */
export function attributeFeature(tag, name) {
  return [`html.elements.${tag}.${name}`, `html.global_attributes.${name}`].find(known);
}

/**
 * List what a template uses. It is read by pattern, since Jinja's tags are not HTML.
 * @param {string} text
 * @returns {Use[]}
 */
export function markupUses(text) {
  return [...text.matchAll(/<([a-z]\w*)([^>]*)>/g)].flatMap(({ 1: tag, 2: rest, index: at }) => {
    const names = rest.replace(/"[^"]*"|\{[{%].*?[%}]\}/g, " ").match(/[\w-]+/g) ?? [];
    return [`html.elements.${tag}`, ...names.map((name) => attributeFeature(tag, name) ?? "")]
      .filter(known)
      .map((feature) => ({ feature, at }));
  });
}
