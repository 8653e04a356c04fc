/** The blackboard: a conversion's working, step by step, as the server worked it out. */

import { el, redraw } from "../shared/dom.js";
import { _ } from "../shared/i18n.js";
import { inBase } from "./words.js";

/** @import {Stage, Working} from "#types/parlour" */
/** @typedef {import("../shared/dom.js").Child} Child */

const FEW_STEPS = 3;

/** @type {Record<Stage["method"], (stage: Stage) => Child[]>} */
const METHODS = { places, division, expansion, grouping };

/**
 * Show the working of a conversion or, while there is none, a prompt.
 * @param {HTMLElement} box
 * @param {Working | null} working
 * @param {{from: number, to: number, prompt: string}} question
 */
export function showBlackboard(box, working, { from, to, prompt }) {
  redraw(box, working ?? prompt, () => {
    if (!working) return [el("p", { class: "prompt" }, prompt)];
    const { stages } = working;
    const brief = stages.length === 1 && stages[0].steps.length <= FEW_STEPS;
    const board = el(
      "div",
      { class: brief ? "working brief" : "working" },
      ...stages.flatMap((stage) => METHODS[stage.method](stage)),
      el(
        "p",
        { class: "result step" },
        ...inBase(working.ball, from),
        " = ",
        ...inBase(working.answer, to),
      ),
    );
    board.querySelectorAll(".step").forEach((step, index) => {
      if (step instanceof HTMLElement) step.style.setProperty("--step", String(index));
    });
    return [board];
  });
}

/** @param {string} sentence */
function rule(sentence) {
  return el("p", { class: "rule" }, sentence);
}

/**
 * Lay steps side by side, each read downwards.
 * @param {Child[][]} steps
 */
function columns(steps) {
  return el(
    "ol",
    { class: "columns" },
    ...steps.map((step) => el("li", { class: "step" }, ...step)),
  );
}

/** @param {Stage} stage */
function places({ steps }) {
  const lettered = steps.some(({ digit, value }) => digit !== String(value));
  const terms = steps.filter(({ product }) => product).map(({ product }) => product);
  return [
    rule(_("Multiplica cada cifra por lo que vale su posición, y suma.")),
    columns(
      steps.map(({ digit, value, place, product }) => [
        el("b", {}, digit),
        el("span", {}, lettered ? `${value} × ${place}` : `× ${place}`),
        el("strong", { class: product ? null : "nought" }, product),
      ]),
    ),
    terms.length > 1 && el("p", { class: "sum step" }, terms.join(" + ")),
  ];
}

/** @param {Stage} stage */
function division({ base, steps }) {
  const lines = steps.map(({ dividend, quotient, remainder, digit }) =>
    el(
      "li",
      { class: "step" },
      el("span", {}, `${dividend} ÷ ${base} =`),
      el("span", {}, quotient),
      el(
        "small",
        {},
        digit === String(remainder) ? _("resto") : _("resto {remainder} =", { remainder }),
      ),
      el("strong", {}, digit),
    ),
  );
  return [
    rule(_("Divide entre {base} hasta llegar a 0, y lee los restos de abajo arriba.", { base })),
    el("ol", { class: "divisions" }, ...lines),
  ];
}

/** @param {Stage} stage */
function expansion({ steps }) {
  return [
    rule(_("Escribe cada cifra con {size} bits.", { size: String(steps[0].bits).length })),
    columns(steps.map(({ digit, bits }) => [el("b", {}, digit), el("strong", {}, bits)])),
  ];
}

/** @param {Stage} stage */
function grouping({ steps }) {
  const size = String(steps[0].bits).length;
  return [
    rule(_("Agrupa los bits de {size} en {size}, desde la derecha.", { size })),
    columns(steps.map(({ digit, bits }) => [el("b", {}, bits), el("strong", {}, digit)])),
  ];
}
