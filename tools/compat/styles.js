/** The features that a style sheet uses: properties, values, units, functions, selectors, at-rules. */

import { parse, walk } from "css-tree";
import { known, lacking, within } from "./support.js";

/** @import {CssNode, Declaration, WalkContext} from "css-tree" */
/** @import {Use} from "./support.js" */

const PREFIX = /^-(webkit|moz)-/;
const TYPES = within("css.types");

/** A unit is a feature of its own, or is listed in the description of its family. */
const UNITS = new Map(
  TYPES.filter(({ description }) => /\bunits?\b/.test(description)).flatMap(
    ({ feature, description }) =>
      [...description.matchAll(/<code>(\w+)<\/code>/g)].map(([, unit]) => [unit, feature]),
  ),
);

/** A function is described as `name()`. The first is the general one, so it is entered last. */
const FUNCTIONS = new Map(
  [...TYPES].reverse().flatMap(({ feature, description }) => {
    const name = description.match(/^<code>([\w-]+)\(\)<\/code>/)?.[1];
    return name ? [[name, feature]] : [];
  }),
);

/** @type {Record<string, string>} Properties that came to take several words later than one. */
const LONG_FORMS = {
  display: "multi-keyword_values",
  "text-decoration": "includes_color-and-style",
  "white-space": "shorthand_values",
};

/** @param {string} property */
function propertyFeature(property) {
  const exact = `css.properties.${property}`;
  return known(exact) ? exact : `css.properties.${property.replace(PREFIX, "")}`;
}

/**
 * List the prefixes that a block writes a property with, so that one spelling backs up another.
 * @param {Declaration} declaration
 * @param {CssNode[]} block
 */
function prefixesOf({ property }, block) {
  const feature = propertyFeature(property);
  return block
    .filter((node) => node.type === "Declaration")
    .filter((other) => propertyFeature(other.property) === feature)
    .map((other) =>
      feature.endsWith(other.property) ? "" : (other.property.match(PREFIX)?.[0] ?? ""),
    );
}

/**
 * Name the features that one node may stand for.
 * @param {CssNode} node
 * @param {WalkContext} inside
 * @returns {(string | null | undefined)[]}
 */
function featuresOf(node, { declaration, atrule, rule }) {
  const property = declaration && propertyFeature(declaration.property);
  switch (node.type) {
    case "Declaration":
      return [
        propertyFeature(node.property),
        atrule && `css.at-rules.${atrule.name}.${node.property}`,
      ];
    case "Value": {
      const form = declaration && node.children.size > 1 && LONG_FORMS[declaration.property];
      return form ? [`${property}.${form}`] : [];
    }
    case "Identifier":
      // A property that is missing, or that needs a prefix, is told of once and not for its values.
      if (!property || lacking({ feature: property }).length) return [];
      return [`${property}.${node.name}`, `css.types.global_keywords.${node.name}`];
    case "Dimension":
      return [UNITS.get(node.unit)];
    case "Function": {
      const first = node.children.first;
      const relative = first?.type === "Identifier" && first.name === "from";
      const feature = FUNCTIONS.get(node.name);
      return [feature, relative ? `${feature}.relative_syntax` : null];
    }
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return [`css.selectors.${node.name}`];
    case "Nth":
      return [node.selector && "css.selectors.nth-child.of_syntax"];
    case "Atrule":
      return [`css.at-rules.${node.name}`, rule && "css.selectors.nesting"];
    case "NestingSelector":
      return ["css.selectors.nesting"];
    case "Raw": // What the parser makes of a nested rule with no `&`.
      return [node.value.includes("{") ? "css.selectors.nesting" : null];
    case "Feature":
      return [`css.at-rules.media.${node.name.replace(/^(min|max)-/, "")}`];
    case "FeatureRange":
      return ["css.at-rules.media.range_syntax"];
    case "Condition": {
      const either = node.children.some((part) => part.type === "Identifier" && part.name === "or");
      return [either && node.kind === "media" ? "css.at-rules.media.or_syntax" : null];
    }
    default:
      return [];
  }
}

/**
 * List what some CSS uses.
 * @param {string} text
 * @param {"stylesheet" | "selectorList" | "declarationList"} [context] What the text is.
 */
export function styleUses(text, context = "stylesheet") {
  /** @type {Use[]} */
  const uses = [];
  walk(parse(text, { context, positions: true, parseCustomProperty: true }), function (node) {
    if (this.atrulePrelude && this.atrule?.name === "supports") return; // Asking is not using.
    const block = this.block?.children.toArray();
    const prefixes = node.type === "Declaration" && block ? prefixesOf(node, block) : [""];
    for (const feature of featuresOf(node, this)) {
      if (!feature || !known(feature)) continue;
      uses.push({ feature, at: node.loc?.start.offset ?? 0, prefixes });
    }
  });
  return uses;
}
