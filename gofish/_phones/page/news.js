// The live region, through which a screen reader follows the game.

/** @import {Table} from "./types.js" */

import { find, make } from "./dom.js";

const KEPT = 12;
const ASIDE = 4000; // milliseconds

/** @type {Table | null} */
let last = null;
/** @type {number | null} */
let asides = null;

/** @param {string[]} sentences */
export function tell(...sentences) {
  const news = find("#news");
  news.append(...sentences.map((text) => make("p", "", text)));
  while (news.children.length > Math.max(KEPT, sentences.length)) news.firstElementChild?.remove();
}

/** Each event once and in order, and then what this phone is to do. @param {Table} table */
export function announce(table) {
  const before = last?.game === table.game ? last : null;
  last = table;
  const sentences = table.news.filter(({ at }) => at > (before ?? table).at).map(({ text }) => text);
  if (table.hint && table.hint.text !== before?.hint?.text) sentences.push(table.hint.text);
  // Any other prompt only repeats an event, which is news only to a phone that has just come.
  const [search, earlier] = [table.answer ?? table.match, before?.answer ?? before?.match];
  const hasSlipped = (search?.slips ?? 0) > (earlier?.slips ?? 0);
  const isNew = hasSlipped || table.prompt.text !== before?.prompt.text || !before.isPromptNews;
  if ((!before || (table.isPromptNews && isNew)) && !sentences.includes(table.prompt.text))
    sentences.push(table.prompt.text);
  if (search?.way && search.way !== earlier?.way) sentences.push(search.way);
  if (table.result && !before?.result)
    sentences.push(...table.result.rows.map(({ name, score }) => `${name}: ${score}.`));
  tell(...sentences);
}

/** Somebody has come or gone. @param {{number: number, text: string}} aside */
export function showTheAside({ number, text }) {
  const isNew = asides !== null && number > asides;
  asides = number;
  if (!isNew) return;
  tell(text);
  Object.assign(find("#aside"), { textContent: text, hidden: false });
  setTimeout(() => {
    if (asides === number) find("#aside").hidden = true;
  }, ASIDE);
}
