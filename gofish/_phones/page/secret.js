// The secret that brings this phone back to its seat. Each tab has its own, so two children can share a
// browser. The browser's latest is kept too, for a new tab, which is then asked whether it is the same person.

const NAME = "gofish-secret";

/** A private window may refuse storage. The seat then lasts until the page is reloaded.
 * @template T @param {() => T} use */
export function ifAllowed(use) {
  try {
    return use();
  } catch {
    return null;
  }
}

let own = ifAllowed(() => sessionStorage.getItem(NAME));

export function credentials() {
  const secret = own ?? ifAllowed(() => localStorage.getItem(NAME)) ?? "";
  return { secret, inherited: own === null && secret !== "" };
}

/** @param {string} given empty to forget it */
export function remember(given) {
  ifAllowed(() => {
    if (given || localStorage.getItem(NAME) === credentials().secret) localStorage.setItem(NAME, given);
    sessionStorage.setItem(NAME, given);
  });
  own = given;
}
