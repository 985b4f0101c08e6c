// Before the deal: who is at the table, the game and the deck. The rest is in panels, one tap away.

/** @import {Control, Ready, Send} from "./types.js" */

import { fill, find, keyed, make, picture, setText, showOnly } from "./dom.js";
import { fitTheWords } from "./fitting.js";
import { drawControls, drawRefusal, drawWho, pictureOn } from "./sheets.js";
import { words } from "./words.js";

/** Each panel's groups of controls. @type {Record<string, string[]>} */
const PANELS = {
  games: ["games", "lengths", "together"],
  decks: ["decks"],
  players: ["others"],
  ownHelp: ["pace", "help", "leave"],
  newName: [],
};

export class Lobby {
  /** @type {Ready | null} */
  #ready = null;
  #panel = "";
  #send;

  /** @param {Send} send */
  constructor(send) {
    this.#send = send;
    find("#rename").addEventListener("click", () => this.#open("newName"));
    find("#close-panel").addEventListener("click", () => this.#done());
    find("#renaming").addEventListener("submit", (event) => {
      event.preventDefault();
      this.#done();
    });
  }

  /** @param {Ready} ready */
  show(ready) {
    const hasNewName = this.#panel === "newName" && ready.name !== this.#ready?.name;
    if (hasNewName || ready.deal !== this.#ready?.deal || find("#panel").hidden) this.#panel = "";
    this.#ready = ready;
    this.#draw();
  }

  get #name() {
    return /** @type {HTMLInputElement} */ (find("#new-name"));
  }

  /** @param {string} panel */
  #open(panel) {
    this.#panel = panel;
    this.#name.value = this.#ready?.name ?? "";
    this.#draw();
    if (panel === "newName") this.#name.focus();
  }

  #done() {
    const isCorrected = this.#panel === "newName" && this.#name.value.trim() !== this.#ready?.name;
    if (isCorrected) this.#send({ type: "add", name: this.#name.value, little: false });
    else this.#open("");
  }

  #draw() {
    const ready = this.#ready;
    if (!ready) return;
    const inPanels = "games" in ready.controls ? Object.values(PANELS).flat() : [];
    /** @param {(name: string) => boolean} isWanted */
    const only = (isWanted) => ({
      ...ready,
      controls: Object.fromEntries(Object.entries(ready.controls).filter(([name]) => isWanted(name))),
    });
    if (this.#panel) {
      setText("#panel h2", words[this.#panel]);
      find("#renaming").hidden = this.#panel !== "newName";
      find("#panel .mute").hidden = this.#panel !== "ownHelp";
      drawControls(
        "#panel",
        only((name) => PANELS[this.#panel].includes(name)),
        this.#send,
      );
      drawRefusal(ready.refusal, "#panel", "#renaming");
    } else {
      drawWho("#ready", ready, ready.name);
      find("#rename").hidden = !ready.mayRename;
      setText("#ready-note", ready.little ? "" : ready.note);
      drawPeople(ready);
      this.#drawTiles(ready);
      drawControls(
        "#ready",
        only((name) => !inPanels.includes(name)),
        this.#send,
      );
    }
    showOnly(this.#panel ? "panel" : "ready");
    fitTheWords();
  }

  /** @param {Ready} ready */
  #drawTiles({ controls }) {
    /** @param {string} group @returns {Control | undefined} */
    const chosen = (group) => controls[group]?.find(({ on }) => on);
    const panels = "games" in controls ? ["games", "decks", "players", "ownHelp"] : [];
    const tiles = keyed(find("#tiles"), panels, (panel) => {
      const button = make("button", `tile ${panel}`);
      button.addEventListener("click", () => this.#open(panel));
      return button;
    });
    panels.forEach((panel, place) => {
      const shown = chosen(panel);
      const about = panel === "games" ? [chosen("lengths")?.label, chosen("together")?.label] : [];
      fill(tiles[place], [shown, about], () => [
        ...(shown ? [make("span", "unseen", `${words[panel]}:`), ...pictureOn(shown)] : []),
        ...(shown ? [] : [picture(panel === "players" ? "icons/people" : "icons/settings", "icon")]),
        make("b", "", shown?.label ?? words[panel]),
        ...(about.length ? [make("span", "counts", about.filter(Boolean).join(" · "))] : []),
      ]);
    });
  }
}

/** @param {Ready} ready */
function drawPeople({ people, log }) {
  find("#people").classList.toggle("many", people.length > 5);
  fill(find("#people"), people, () =>
    people.map(({ name, face, away, about }) =>
      make(
        "li",
        away ? "seat away" : "seat",
        picture(`faces/${face}`, "face"),
        make("b", "", name),
        make("span", "counts", ...about.split("\n").map((line) => make("span", "", line))),
        ...(away ? [make("span", "flag", words.away)] : []),
      ),
    ),
  );
  const lines = log.map(
    (line, place) => `${log.slice(0, place).filter((other) => other === line).length}${line}`,
  );
  keyed(find("#watching"), lines, (key) => make("li", "", key.slice(1)));
}
