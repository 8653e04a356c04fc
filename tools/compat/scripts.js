/**
 * The features that a script uses: syntax, built-ins, and the DOM's members, events and options.
 * TypeScript says what each receiver is, so `dialog.close` and `socket.close` are told apart.
 */

import ts from "typescript";
import { attributeFeature } from "./markup.js";
import { styleUses } from "./styles.js";
import { known, within } from "./support.js";

/** @import {Use} from "./support.js" */

const SELECTING = ["querySelector", "querySelectorAll", "closest", "matches"];

/** @type {[(node: ts.Node) => unknown, string][]} Syntax from 2021 on. All older syntax is safe. */
const SYNTAX = [
  [ts.isClassStaticBlockDeclaration, "classes.static.initialization_blocks"],
  [ts.isImportAttributes, "statements.import.import_attributes"],
  [
    (node) => ts.isVariableDeclarationList(node) && node.flags & ts.NodeFlags.Using,
    "statements.using",
  ],
  [
    (node) => ts.isImportClause(node) && node.phaseModifier === ts.SyntaxKind.DeferKeyword,
    "statements.import.defer",
  ],
  [
    (node) => ts.isPropertyAccessExpression(node) && node.getText() === "import.meta.resolve",
    "operators.import_meta.resolve",
  ],
  [
    (node) =>
      ts.isCallExpression(node) &&
      node.expression.kind === ts.SyntaxKind.ImportKeyword &&
      node.arguments[1],
    "operators.import.options_parameter",
  ],
];

/** @type {[RegExp, string][]} */
const PATTERNS = [
  [/\(\?<[=!]/, "regular_expressions.lookbehind_assertion"],
  [/\(\?[ims-]+:/, "regular_expressions.modifier"],
  [
    /\(\?<(\w+)>.*\(\?<\1>/,
    "regular_expressions.named_capturing_group.duplicate_named_capturing_groups",
  ],
  [/\/\w*v\w*$/, "builtins.RegExp.unicodeSets"],
];

/**
 * Give the places where the data may keep what TypeScript's library calls `name`.
 * @param {string} name
 */
function homes(name) {
  const plain = name
    .replace(/^Readonly|Constructor$/g, "")
    .replace(/^(Big)?(Uint|Int|Float)\d+\w*Array$/, "TypedArray")
    .replace(/^IteratorObject$/, "Iterator")
    .replace(/^Console$/, "console")
    .replace(/^globalThis$/, "Window");
  return [`api.${plain}`, `javascript.builtins.${plain}`, `javascript.builtins.Intl.${plain}`];
}

/**
 * Say whether a script has only the syntax of ES5, so that TypeScript finds nothing to rewrite.
 * @param {string} text
 */
export function isAncient(text) {
  const [old, recent] = [ts.ScriptTarget.ES5, ts.ScriptTarget.ESNext].map(
    (target) => ts.transpileModule(text, { compilerOptions: { target } }).outputText,
  );
  return old === recent;
}

/** Reads scripts with their types. */
export class Scripts {
  /** @param {string[]} paths */
  constructor(paths) {
    const { config } = ts.readConfigFile("tsconfig.json", ts.sys.readFile);
    config.compilerOptions.lib = ["esnext", "dom", "dom.iterable"];
    const { options } = ts.parseJsonConfigFileContent(config, ts.sys, process.cwd());
    this.program = ts.createProgram(paths, options);
    this.checker = this.program.getTypeChecker();
  }

  /**
   * List what one of the scripts uses.
   * @param {string} path
   */
  uses(path) {
    /** @type {Use[]} */
    const uses = [];
    /** @param {ts.Node} node */
    const visit = (node) => {
      for (const feature of this.featuresOf(node)) uses.push({ feature, at: node.getStart() });
      ts.forEachChild(node, visit);
    };
    this.program.getSourceFile(path)?.forEachChild(visit);
    return uses;
  }

  /**
   * @private
   * @param {ts.Node} node
   * @returns {string[]}
   */
  featuresOf(node) {
    if (ts.isIdentifier(node)) return this.named(node);
    if (ts.isCallExpression(node) || ts.isNewExpression(node)) {
      return [...syntaxOf(node), ...this.passed(node)];
    }
    return syntaxOf(node);
  }

  /**
   * Find what a name stands for: a member of something, or one of the browser's globals.
   * @private
   * @param {ts.Node} node
   * @returns {string[]}
   */
  named(node) {
    const [{ parent }, name] = [node, node.getText()];
    if (ts.isPropertyAccessExpression(node)) return this.named(node.name);
    if (ts.isPropertyAccessExpression(parent) && parent.name === node) {
      return this.member(parent.expression, name);
    }
    if (ts.isBindingElement(parent) && (parent.propertyName ?? parent.name) === node) {
      return ts.isObjectBindingPattern(parent.parent) ? this.member(parent.parent, name) : [];
    }
    if (
      !this.isBuiltIn(this.checker.getSymbolAtLocation(node)) ||
      (ts.isPropertyAssignment(parent) && parent.name === node)
    )
      return [];
    return globalFeature(name);
  }

  /**
   * @private
   * @param {ts.Symbol | undefined} symbol
   */
  isBuiltIn(symbol) {
    return symbol?.declarations?.some((declaration) =>
      this.program.isSourceFileDefaultLibrary(declaration.getSourceFile()),
    );
  }

  /**
   * Name the browser's own types that a value has, each before the ones that it extends.
   * @private
   * @param {ts.Type} type
   * @returns {string[]}
   */
  lineage(type) {
    const apparent = this.checker.getApparentType(type);
    if (apparent.isUnionOrIntersection())
      return apparent.types.flatMap((each) => this.lineage(each));
    const declared = /** @type {ts.TypeReference} */ (apparent).target ?? apparent;
    const bases = (declared.getBaseTypes() ?? []).flatMap((base) => this.lineage(base));
    if (!this.isBuiltIn(declared.symbol)) return bases;
    // A class of the DOM is declared as a variable, whose type has no name.
    const variable = declared.symbol.declarations?.[0].parent;
    const isClass = variable && ts.isVariableDeclaration(variable);
    return [isClass ? variable.name.getText() : declared.symbol.name, ...bases];
  }

  /**
   * @private
   * @param {ts.Node | null} receiver Null for the window.
   * @param {string} name
   */
  member(receiver, name) {
    const owners = receiver ? this.lineage(this.checker.getTypeAtLocation(receiver)) : ["Window"];
    if (owners.includes("CSSStyleDeclaration") && known(propertyFeature(name))) {
      return [propertyFeature(name)];
    }
    const keys = [name, `${name}_static`, name.replace(/^on(.+)/, "$1_event")];
    const found = owners
      .flatMap(homes)
      .flatMap((home) => keys.map((key) => `${home}.${key}`))
      .find(known);
    return found ? [found] : owners.includes("Window") ? globalFeature(name) : [];
  }

  /**
   * Find the features in a call's arguments: an event, a selector, a style, markup or options.
   * @private
   * @param {ts.CallExpression | ts.NewExpression} call
   */
  passed({ expression: callee, arguments: given }) {
    const method = ts.isPropertyAccessExpression(callee) ? callee : null;
    const name = (method?.name ?? callee).getText();
    const [first = [], second = []] = given?.slice(0, 2).map((each) => this.texts(each)) ?? [];
    const keys = given?.flatMap(keysOf) ?? [];
    const found = this.named(callee)
      .flatMap(within)
      .filter((option) => keys.some((key) => option.name.endsWith(`_${key}_parameter`)))
      .map(({ feature }) => feature);
    if (name === "animate") found.push(...keys.map(propertyFeature));
    for (const text of first) {
      if (name === "addEventListener") {
        found.push(...this.member(method?.expression ?? null, `${text}_event`));
      } else if (SELECTING.includes(name)) {
        found.push(...styleUses(text, "selectorList").map(({ feature }) => feature));
      } else if (name === "setProperty") {
        const styles = styleUses(`${text}: ${second[0] ?? 0}`, "declarationList");
        found.push(...styles.map(({ feature }) => feature));
      } else if (name === "el" || name === "createElement") {
        found.push(
          `html.elements.${text}`,
          ...keys.map((key) => attributeFeature(text, key) ?? ""),
        );
      }
    }
    return found.filter(known);
  }

  /**
   * List the strings that an argument can be, as far as its type tells.
   * @private
   * @param {ts.Node} node
   */
  texts(node) {
    if (ts.isFunctionLike(node)) return [];
    const type = this.checker.getTypeAtLocation(node);
    const options = type.isUnion() ? type.types : [type];
    return options.filter((each) => each.isStringLiteral()).map(({ value }) => value);
  }
}

/** @param {string} name */
function globalFeature(name) {
  return [...homes(name), `api.Window.${name}`].filter(known).slice(0, 1);
}

/** @param {string} name A style as scripts spell it, such as `textWrap`. */
function propertyFeature(name) {
  return `css.properties.${name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
}

/**
 * List the keys of an object that is written out, or of a list of them.
 * @param {ts.Node} node
 * @returns {string[]}
 */
function keysOf(node) {
  if (ts.isArrayLiteralExpression(node)) return node.elements.flatMap(keysOf);
  return ts.isObjectLiteralExpression(node)
    ? node.properties.map(({ name }) => name?.getText() ?? "")
    : [];
}

/** @param {ts.Node} node */
function syntaxOf(node) {
  const found = ts.isRegularExpressionLiteral(node)
    ? PATTERNS.filter(([pattern]) => pattern.test(node.text))
    : SYNTAX.filter(([applies]) => applies(node));
  return found.map(([, feature]) => `javascript.${feature}`);
}
