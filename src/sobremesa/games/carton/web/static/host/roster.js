/** What the host's view says about who is in the room. */

/** @import {HostView} from "#types/carton" */

/**
 * List the people who have a seat, on a phone or on paper.
 * @param {HostView} view
 */
export function seated({ roster }) {
  return roster.filter(({ phone, paper }) => phone || paper);
}

/**
 * List the numbers that hold cards and could win, though nobody has come for them.
 * @param {HostView} view
 */
export function unclaimed({ roster }) {
  return roster
    .filter((each) => !each.phone && !each.paper && !each.absent)
    .map(({ player }) => player);
}

/**
 * List the phones whose mark is belied: `away` though present, and `back` though absent.
 * @param {HostView} view
 */
export function rollCall({ roster, connected = [] }) {
  /** @param {boolean} here */
  const belied = (here) =>
    roster
      .filter(({ phone, absent }) => phone && absent === here)
      .map(({ player }) => player)
      .filter((player) => connected.includes(player) === here);
  return { away: belied(false), back: belied(true) };
}
