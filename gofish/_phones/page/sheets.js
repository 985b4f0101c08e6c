// The page outside play: the faces, who this phone is, the menus and the results.

/** @import {Control, Controls, Deck, Faces, Refusal, Result, Send, Who} from "./types.js" */

import { tokens } from "./cards.js";
import { enable, fill, find, keyed, make, picture, setText } from "./dom.js";
import { words } from "./words.js";

/** @param {Faces} faces @param {Send} send */
export function drawFaces({ seats, note, mayAdd, refusal, namesake }, send) {
  setText("#faces-note", note);
  find("#add").hidden = !mayAdd;
  for (const list of ["#face-list", "#namesake"]) {
    const shown = seats.filter(({ who }) => (who === namesake) === (list === "#namesake"));
    const buttons = keyed(
      find(list),
      shown.map(({ who }) => who),
      (who) => {
        const button = make("button", "seat");
        button.dataset.id = who;
        button.addEventListener("click", () => send({ type: "take", who }));
        return button;
      },
    );
    shown.forEach((seat, place) => {
      enable(buttons[place], !seat.taken);
      fill(buttons[place], seat, () => [
        picture(`faces/${seat.face}`, "face"),
        make("b", "", seat.name),
        ...(seat.taken ? [make("span", "flag", words.taken)] : []),
      ]);
    });
  }
  drawRefusal(refusal, "#faces", "#add");
}

/** It stands just after what was pressed. @param {Refusal | null} refusal @param {string} sheet @param {string} form */
export function drawRefusal(refusal, sheet, form) {
  document.querySelector(".refusal")?.remove();
  if (!refusal) return;
  const pressed = [...find(sheet).querySelectorAll("button")].find(
    ({ dataset }) => dataset.id === refusal.beside,
  );
  const note = make("p", "refusal", refusal.text);
  note.setAttribute("role", "alert");
  (pressed ?? find(`${form} input`)).after(note);
  (find(form).querySelector(".seat") ?? note).scrollIntoView({ block: "nearest" });
}

/** @param {string} sheet @param {Who} who @param {string} heading */
export function drawWho(sheet, who, heading) {
  fill(find(`${sheet} .portrait`), who.face, () => [picture(`faces/${who.face}`, "face")]);
  setText(`${sheet} h2`, heading);
  setText(`${sheet} .not-you span`, who.notYou);
}

/** A game's or a deck's picture, or else a word on a small card. @param {Control} control */
export function pictureOn({ picture: name, word }) {
  return name || word ? [make("span", "mini", name ? picture(name) : make("span", "word", word))] : [];
}

const dialog = /** @type {HTMLDialogElement} */ (find("#sure"));

/** @param {string} question @param {() => void} act what a yes does */
function askFirst(question, act) {
  dialog.dataset.question = question;
  setText("#question", question);
  find("#sure-no").onclick = () => dialog.close();
  find("#sure-yes").onclick = () => {
    dialog.close();
    act();
  };
  dialog.showModal();
}

/** @param {string} sheet @param {{controls: Controls, deal: number}} message @param {Send} send */
export function drawControls(sheet, { controls, deal }, send) {
  const names = Object.keys(controls);
  // Whoever the question was about may have come back.
  const isStillAsked = Object.values(controls).some((group) =>
    group.some(({ question }) => question === dialog.dataset.question),
  );
  if (find(sheet).offsetParent && !isStillAsked) dialog.close();
  const groups = keyed(find(`${sheet} .controls`), names, (name) => {
    const isHeaded = words[name] && words[name] !== find(sheet).querySelector("h2")?.textContent;
    const legend = isHeaded ? [make("legend", "", words[name])] : [];
    return make("fieldset", name, ...legend, make("div", ""));
  });
  names.forEach((name, place) => {
    // A switch's id changes with its state, so it goes by its label, and keeps the focus.
    const labels = controls[name].map(({ label, face }) => label + face);
    const buttons = keyed(find("div", groups[place]), labels, () =>
      make("button", name === "go" ? "pill gold" : name === "others" ? "seat" : "choice"),
    );
    controls[name].forEach((control, number) => {
      const [button, { id, label, on, face, about, question }] = [buttons[number], control];
      const choose = () => send({ type: "choose", deal, id });
      button.dataset.id = id;
      button.onclick = () => (question ? askFirst(question, choose) : choose());
      if (on !== null) button.setAttribute("aria-pressed", String(on));
      fill(button, [label, face, about], () => [
        ...(face ? [picture(`faces/${face}`, "face")] : name === "go" ? [picture("icons/play", "icon")] : []),
        ...pictureOn(control),
        make("b", "", label),
        ...(about ? [make("span", "counts", about)] : []),
      ]);
    });
  });
}

/** @param {Result} result @param {Deck} deck */
export function drawResult(result, deck) {
  setText("#result h2", result.text);
  setText("#series", result.series || result.voyage);
  setText("#won", result.won);
  setText("#credit", deck.credit);
  fill(find("#winners"), [result.faces, result.trophy], () => [
    ...result.faces.map((face) => picture(`faces/${face}`, "face")),
    ...(result.trophy ? [picture("trophy")] : []),
  ]);
  fill(find("#scores"), [result.rows, deck], () =>
    result.rows.map((row) => {
      const stars = Array.from({ length: row.wins ?? 0 }, () => picture("icons/star", "icon"));
      const facts = make(
        "span",
        "counts",
        [row.score, row.series, row.away && words.away].filter(Boolean).join(" · "),
      );
      return make(
        "li",
        "",
        picture(`faces/${row.face}`, "face"),
        make(
          "div",
          "",
          make("p", "", make("b", "", row.name), facts),
          row.consolation ? make("p", "counts", row.consolation) : tokens(row.books, deck, "books"),
        ),
        ...stars,
      );
    }),
  );
}
