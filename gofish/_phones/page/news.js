// The live region, through which a screen reader follows the game.

/** @import {Table} from "./types.js" */

import { find, make } from "./dom.js";

const KEPT = 12;

/** @type {Table | null} */
let last = null;

/** @param {Table} table */
export function announce(table) {
  const before = last;
  last = table;
  const heard = before?.deal === table.deal ? before.at : table.at;
  const sentences = table.news.filter(({ at }) => at > heard).map(({ text }) => text);
  if (table.hint && table.hint.text !== before?.hint?.text) sentences.push(table.hint.text);
  // A prompt with no event behind it: a pause, a turn to ask, or the state of a game just joined.
  const hasSlipped = (table.answer?.slips ?? 0) > (before?.answer?.slips ?? 0);
  const isNew =
    (hasSlipped || table.prompt.text !== before?.prompt.text) && !sentences.includes(table.prompt.text);
  if (isNew) sentences.push(table.prompt.text);
  if (table.result && !before?.result)
    sentences.push(...table.result.rows.map(({ name, score }) => `${name}: ${score}.`));
  const news = find("#news");
  news.append(...sentences.map((text) => make("p", "", text)));
  while (news.children.length > Math.max(KEPT, sentences.length)) news.firstElementChild?.remove();
}
