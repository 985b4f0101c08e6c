// The table as one seat sees it. All that the page itself knows is which cards are picked up.

/** @import {Table, Seat, Send} from "./types.js" */

import { beside, card, fit, mark, photos, token, tokens } from "./cards.js";
import { buzz, canSay, chime, play, say } from "./device.js";
import { enable, fill, find, isCalm, keyed, make, picture } from "./dom.js";
import { draggable } from "./drag.js";
import { fitAfresh, fitTheWords } from "./fitting.js";
import { tell } from "./news.js";
import { drawPond } from "./pond.js";
import { words } from "./words.js";

export class TableView {
  /** @type {Table | null} */
  #table = null;
  /** @type {string | null} */
  #picked = null; // a group's key
  #remark = "";
  #isOwnPick = false; // and not the hint's
  #hasChimed = false; // in this turn
  #hasSent = false; // this turn's ask, answer or catch
  #send;

  /** @param {Send} send */
  constructor(send) {
    this.#send = send;
    find("#answer").addEventListener("click", () => this.#move("answer", { rank: null }));
    find("#hint").addEventListener("click", () => this.#askForAHint());
    find("#pause").addEventListener("click", () =>
      send({ type: "choose", deal: this.#table?.deal, id: "pause" }),
    );
    find("#say").addEventListener("click", () => {
      if (this.#table?.byEar) send({ type: "again", deal: this.#table.deal, at: this.#table.at });
      else this.#say(this.#picked);
    });
    new ResizeObserver(() => {
      this.#fitTheHand();
      fitAfresh();
    }).observe(find("#hand"));
  }

  /** @param {Table} table */
  show(table) {
    const before = this.#table;
    if (before?.deal !== table.deal || before.at !== table.at) [this.#picked, this.#remark] = [null, ""];
    if (table.hint && table.hint.text !== before?.hint?.text)
      [this.#picked, this.#isOwnPick] = [keyOf(table.hint.rank, table), false];
    this.#signal(table, before);
    if (((table.answer ?? table.match)?.slips ?? 0) > ((before?.answer ?? before?.match)?.slips ?? 0)) {
      this.#picked = null;
      find("#prompt").animate({ translate: ["0", "-6px", "6px", "0"] }, isCalm() ? 0 : 250);
    }
    [this.#table, this.#hasSent] = [table, false];
    this.#draw();
  }

  /** The link is down, so nothing can be done until the table is heard from again. */
  freeze() {
    this.#hasSent = true;
    this.#draw();
  }

  /** A chime when the turn comes round, and a buzz for anything to do. @param {Table} table @param {Table | null} before */
  #signal(table, before) {
    const you = table.seats[table.you];
    // In a team the seat has the name of whoever's go it is.
    this.#hasChimed &&= you.isDue && before?.deal === table.deal && before.seats[table.you].name === you.name;
    if (table.mayAsk && !this.#hasChimed) chime();
    this.#hasChimed ||= table.mayAsk;
    if (
      (table.mayAsk && !before?.mayAsk) ||
      (table.answer && !before?.answer) ||
      (table.match && !before?.match)
    )
      buzz();
  }

  get #mayAsk() {
    return Boolean(this.#table?.mayAsk) && !this.#hasSent;
  }

  get #answer() {
    return this.#hasSent ? null : (this.#table?.answer ?? null);
  }

  /** @param {string} type @param {object} [more] */
  #move(type, more = {}) {
    if (!this.#table || this.#hasSent) return;
    this.#send({ type, deal: this.#table.deal, at: this.#table.at, ...more });
    this.freeze();
  }

  get #group() {
    return this.#table?.hand.find(({ key }) => key === this.#picked);
  }

  /** @param {string | null} key */
  #say(key) {
    const side = this.#table?.deck.cards[key ?? ""];
    if (side?.recording) play(photos[side.recording]);
    else if (side?.said) say(...side.said);
  }

  #askForAHint() {
    if (!this.#table || !this.#mayAsk) return;
    this.#send({ type: "hint", deal: this.#table.deal, at: this.#table.at });
    if (this.#table.hint) this.#pick(keyOf(this.#table.hint.rank, this.#table), false);
  }

  /** @param {string | null} key */
  #pick(key, isOwn = true) {
    if (!this.#mayAsk && !this.#answer) return false;
    [this.#picked, this.#isOwnPick, this.#remark] = [key, isOwn, ""];
    this.#draw();
    return true;
  }

  /** A tap hands cards over. In Little ones, with only one seat to choose, it asks too. @param {string} key */
  #tap(key) {
    if (!this.#table?.isSecret) this.#say(key);
    if (this.#table?.match)
      return this.#send({ type: "match", deal: this.#table.deal, at: this.#table.at, card: key });
    const putsBack = this.#picked === key && this.#isOwnPick;
    if (!this.#pick(key) || !this.#table) return;
    const askable = this.#table.seats.flatMap((seat, number) => (seat.askable ? [number] : []));
    if (this.#answer) this.#choose(this.#answer.to);
    else if (this.#table.pictures && askable.length === 1) this.#choose(askable[0]);
    else if (putsBack) this.#pick(null);
    else tell(this.#group?.whom ?? "");
  }

  /** @param {number} seat */
  #choose(seat) {
    if (this.#answer?.to === seat) {
      if (this.#group) this.#move("answer", { rank: this.#group.rank });
    } else if (this.#mayAsk && this.#table?.seats[seat].askable) {
      const group = this.#group;
      if (group) return this.#move("ask", { target: seat, rank: group.rank, card: group.cards[0] });
      this.#remark = words.pickFirst;
      tell(this.#remark);
      this.#draw();
    }
  }

  #draw() {
    const table = this.#table;
    if (!table) return;
    const focused = document.activeElement;
    this.#drawOpponents(table);
    this.#drawPrompt(table);
    this.#drawHand(table);
    drawPond(table.mayFish && !this.#hasSent ? table.stock : 0, (place) => this.#move("fish", { place }));
    fill(find("#log"), [table.log, table.deck], () =>
      [...table.log]
        .reverse()
        .map((line) => make("li", "", ...beside(line.rank, table.deck), make("span", "", line.text))),
    );
    const you = table.seats[table.you];
    const owner = table.owner ?? you;
    const isOthersGo = table.owner && you.isDue && you.name !== owner.name;
    fill(find("#go"), isOthersGo && you.face, () =>
      isOthersGo ? [picture(`faces/${you.face}`, "face")] : [],
    );
    fill(find("#you"), [you, owner, table.deck], () => [
      picture(`faces/${owner.face}`, "face"),
      make(
        "div",
        "",
        make("p", "", make("b", "", owner.name), make("span", "", you.score)),
        tokens(you.books, table.deck, "books"),
      ),
      make("span", "unseen", you.about),
    ]);
    find("#pond .unseen").textContent = table.pond;
    find("#pond .count").textContent = String(table.stock);
    enable(find("#hint"), this.#mayAsk);
    find("#pause").hidden = !table.controls.pause;
    find("#quiet").hidden = !find("#pause").hidden || !table.pictures;
    find("#fishing").classList.toggle("pointed", table.mayFish && (table.pictures || table.points));
    fitTheWords();
    // A screen reader would lose its place with the button that has just gone.
    if (focused && !focused.getClientRects().length) find("#hand").focus({ preventScroll: true });
  }

  /** @param {Table} table */
  #drawOpponents(table) {
    const count = table.seats.length;
    const numbers = Array.from({ length: count - 1 }, (_, n) => (table.you + 1 + n) % count);
    const items = keyed(find("#opponents"), numbers.map(String), (key) => {
      const [button, about] = [make("button", "seat"), make("span", "unseen about")];
      about.id = `about-${key}`;
      button.setAttribute("aria-describedby", about.id);
      const item = make("li", "", button, make("div", "shown"), about);
      item.addEventListener("click", () => this.#choose(Number(key)));
      return item;
    });
    // More words than these would be too small to read. The cards that are held come first.
    const mostMarks = table.deck.teaches ? 12 / numbers.length : undefined;
    items.forEach((item, place) => {
      const [number, button] = [numbers[place], find("button", item)];
      const seat = table.seats[number];
      const isGiven = this.#picked !== null && this.#answer?.to === number;
      const away = seat.away ? [words.away] : [];
      enable(button, isGiven || (this.#mayAsk && seat.askable));
      item.classList.toggle("target", isGiven || (this.#mayAsk && seat.askable && this.#picked !== null));
      item.classList.toggle("hinted", this.#isHinted && table.hint?.target === number);
      item.classList.toggle("pointed", this.#pointedSeat === number);
      item.classList.toggle("due", seat.isDue);
      item.classList.toggle("away", seat.away);
      fill(button, [seat.name, seat.face, seat.cards, seat.score, away], () => [
        picture(`faces/${seat.face}`, "face"),
        make("b", "", seat.name),
        make("span", "counts", make("span", "", seat.cards), make("span", "", seat.score)),
        ...away.map((word) => make("span", "flag", word)),
      ]);
      fill(find(".shown", item), [seat.books, seat.marks, table.deck], () => [
        tokens(seat.books, table.deck, "books"),
        make(
          "div",
          "marks",
          ...seat.marks.slice(0, mostMarks).map(([rank, held]) => mark(rank, held, table.deck)),
        ),
      ]);
      find(".about", item).textContent = seat.about;
    });
  }

  /** A hand shows a card to pick, and then a seat to ask. */
  get #pointedKey() {
    const table = this.#table;
    if (!table?.points || !this.#mayAsk || this.#pointedSeat !== null) return null;
    return keyOf(table.hint?.rank ?? null, table) ?? table.hand[table.hand.length >> 1]?.key;
  }

  get #pointedSeat() {
    const table = this.#table;
    if (!table || !this.#mayAsk || this.#picked === null || !(table.points || table.pictures)) return null;
    const askable = table.seats.flatMap((seat, number) => (seat.askable ? [number] : []));
    if (table.pictures && askable.length === 1) return null; // a tap on the card is the whole ask
    return this.#isHinted && table.hint ? table.hint.target : table.points ? askable[0] : null;
  }

  get #isHinted() {
    return this.#mayAsk && this.#picked !== null && this.#table?.hint?.rank === this.#group?.rank;
  }

  /** @param {Table} table */
  #drawPrompt(table) {
    const group = this.#mayAsk ? this.#group : undefined;
    let line = group ? { text: group.whom, rank: table.deck.teaches ? null : group.rank } : table.prompt;
    if (this.#isHinted && table.hint) line = table.hint;
    if (this.#remark) line = { text: this.#remark, rank: null };
    const { text, rank } = line;
    fill(find("#prompt"), [text, rank, table.deck], () => [
      ...beside(rank, table.deck),
      make("span", "", text),
    ]);
    find("#prompt").classList.toggle("gold", this.#mayAsk || table.mayFish || Boolean(table.match));
    find("#prompt").classList.toggle("long", text.length > 60);
    // She cannot read it, and the glow and the hand say the same.
    find("#prompt").classList.toggle(
      "unseen",
      table.pictures && (this.#mayAsk || table.mayFish || Boolean(table.match)),
    );
    const proof = this.#isHinted && table.hint ? table.hint.proof : [];
    find("#proof").hidden = !proof.length;
    fill(find("#proof"), [proof, rank], () =>
      proof.map((face, place) => {
        const sign = place === proof.length - 1 ? "check" : "close";
        return make(
          "span",
          sign,
          picture(`faces/${face}`, "face"),
          token(rank, table.deck),
          picture(`icons/${sign}`, "sign"),
        );
      }),
    );
    const side = table.isSecret ? table.deck.cards[group?.key ?? ""] : undefined;
    const maySay = side?.recording || (side?.said && canSay(side.said[1]));
    find("#say").hidden = !(maySay || table.byEar);
    find("#say").setAttribute("aria-label", table.byEar ? words.sayAgain : words.sayIt);
    const [button, answer] = [find("#answer"), this.#answer];
    const appears = button.hidden && answer;
    button.hidden = !answer;
    button.classList.toggle("pointed", answer?.pointsAt === "go fish");
    if (appears) button.focus({ preventScroll: true });
  }

  /** @param {Table} table */
  #drawHand(table) {
    const keys = table.hand.map(({ key }) => key);
    const items = keyed(find("#hand"), keys, (key) => {
      const button = make("button", "group");
      draggable(
        button,
        () => this.#tap(key),
        () => this.#pick(key),
        (seat) => this.#choose(seat),
      );
      return make("li", "", button);
    });
    table.hand.forEach((group, place) => {
      const button = find("button", items[place]);
      const caught = group.cards.find((code) => code === table.catch?.card);
      const isLive = this.#mayAsk || this.#answer !== null || table.match !== null;
      const isLifted = table.match ? table.match.lifted.includes(group.key) : this.#picked === group.key;
      const pointedKey = (this.#answer ?? table.match)?.pointsAt ?? this.#pointedKey;
      button.setAttribute("aria-label", group.label);
      button.setAttribute("aria-pressed", String(isLive && isLifted));
      button.classList.toggle("pointed", pointedKey === group.key);
      button.classList.toggle(
        "glowing",
        table.pictures && (table.match ? !isLifted : this.#mayAsk && this.#picked === null),
      );
      enable(button, isLive);
      fill(button, [group.cards, caught, table.deck], () => [
        ...inOrder(group.cards, table).map((code) => card(code, table.deck)),
        ...(caught ? [make("span", "caught", picture("icons/hook"))] : []),
      ]);
    });
    this.#fitTheHand();
  }

  #fitTheHand() {
    const [hand, groups] = [find("#hand"), this.#table?.hand ?? []];
    const deepest = Math.max(1, ...groups.map(({ cards }) => cards.length));
    const best = fit(
      groups.length,
      deepest,
      hand.clientWidth,
      hand.clientHeight,
      Boolean(this.#table?.deck.teaches),
    );
    hand.style.setProperty("--card", `${best.card}px`);
    for (const name of /** @type {const} */ (["columns", "shape", "step"]))
      hand.style.setProperty(`--${name}`, String(best[name]));
  }
}

/** That of the first group of the rank. @param {string | null} rank @param {Table} table */
function keyOf(rank, table) {
  return table.hand.find((group) => group.rank === rank)?.key ?? null;
}

/** The card just fished lies on top. @param {string[]} cards @param {Table} table */
function inOrder(cards, table) {
  return [...cards].sort(
    (one, other) => Number(one === table.catch?.card) - Number(other === table.catch?.card),
  );
}
