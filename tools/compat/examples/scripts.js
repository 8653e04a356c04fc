/** What the check must catch. It fails on any of these excuses that it does not need. */

import { byId, el } from "/static/shared/dom.js";

// compat api.SpeechSynthesis.voiceschanged_event: an event; below Safari 16, the call itself throws
speechSynthesis.addEventListener("voiceschanged", () => null);
// compat api.Element.scrollend_event: an event's handler
byId("list").onscrollend = null;
// compat api.Navigator.vibrate: a member of the DOM, guarded or not
navigator.vibrate?.(100);
// compat api.Element.checkVisibility: an inherited member, of what one of our functions returns
byId("list", HTMLInputElement).checkVisibility();
// compat api.Navigator.wakeLock: a member that is taken apart
export const { wakeLock } = navigator;
// compat api.AbortSignal.timeout_static: a static member
AbortSignal.timeout(100);
// compat api.structuredClone: a global
structuredClone({});
// compat api.Window.requestIdleCallback: a global, by its long name
window.requestIdleCallback(() => null);
// compat api.HTMLElement.focus.options_focusVisible_parameter: an option
byId("list").focus({ focusVisible: true });
// compat javascript.builtins.Array.findLast: a built-in's method
[1, 2].map(String).findLast(Boolean);
// compat javascript.builtins.Object.groupBy: a built-in's function
Object.groupBy([1, 2], String);
// compat javascript.builtins.Intl.Segmenter: a class in a namespace
new Intl.Segmenter();
// compat javascript.regular_expressions.lookbehind_assertion: a pattern
/(?<=a)b/.test("ab");
// compat css.selectors.has: a selector
document.querySelector("label:has(input)");
// compat css.properties.translate: a style
byId("list").style.translate = "1px";
// compat css.properties.scale: a keyframe
byId("list").animate([{ scale: 2 }], 100);
// compat html.global_attributes.popover: an attribute
el("div", { popover: "auto" });

export class Ship {
  length = 1;
  // compat javascript.classes.static.initialization_blocks: syntax
  static {}
}
