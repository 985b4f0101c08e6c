// The page's own words and the cards' letters, in the first of the browser's languages that the game has.

/** @type {Record<string, string>[]} */
const languages = await (await fetch("/words.json")).json();

/** That very language, or else the same in another region. @param {string} tag such as "pt-PT" */
function nearest(tag) {
  const same = languages.filter(({ language }) => language.split("_")[0] === tag.split("-")[0]);
  return same.find(({ language }) => language === tag.replace("-", "_")) ?? same[0];
}

export const words = navigator.languages.map(nearest).find(Boolean) ?? languages[0];
