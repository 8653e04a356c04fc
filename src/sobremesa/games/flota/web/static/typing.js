/** Shooting by typing a cell's name. */

import { byId, onSubmit } from "/static/shared/dom.js";

const SURRENDER = "R"; // As in the terminal.

/**
 * @param {(cell: string) => Promise<boolean>} shoot It resolves to whether the shot was fired.
 * @param {() => Promise<unknown>} surrender It asks first.
 */
export function takeTypedShots(shoot, surrender) {
  const typed = byId("typed-cell", HTMLInputElement);
  onSubmit(byId("typed-cell-form"), async () => {
    const text = typed.value;
    typed.select();
    if (text.trim().toUpperCase() === SURRENDER) {
      typed.value = "";
      await surrender();
      typed.select(); // A closing dialog gives the focus back, but not the caret.
    } else if ((await shoot(text.trim())) && typed.value === text) {
      typed.value = "";
    }
  });
}
