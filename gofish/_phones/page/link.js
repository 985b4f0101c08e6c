// The socket. A phone loses it whenever it sleeps, so that is ordinary: say hello again, and get the whole view.

/** @import {Message} from "./types.js" */

const PING_EVERY = 2000;
const SILENCE = 5000;
const RETRY = 400;

export class Link {
  /** @type {WebSocket | null} */
  #socket = null;
  #heardAt = 0;
  #retry = 0;
  #isWanted = false;
  #hello;
  #onMessage;
  #onLost;

  /** @param {() => object} hello @param {(message: Message) => void} onMessage @param {() => void} onLost */
  constructor(hello, onMessage, onLost) {
    this.#hello = hello;
    this.#onMessage = onMessage;
    this.#onLost = onLost;
    // Letting go at once tells the table not to wait for this phone.
    document.addEventListener("visibilitychange", () => (document.hidden ? this.#drop() : this.#resume()));
    addEventListener("pagehide", () => this.#drop());
    addEventListener("pageshow", (event) => event.persisted && this.#resume());
    addEventListener("online", () => this.#resume());
    setInterval(() => this.#check(), PING_EVERY);
  }

  open() {
    this.#drop();
    this.#isWanted = true;
    this.#heardAt = Date.now();
    const socket = new WebSocket(`ws://${location.host}/socket`);
    this.#socket = socket;
    socket.onopen = () => this.send(this.#hello());
    socket.onmessage = (event) => {
      this.#heardAt = Date.now();
      this.#onMessage(JSON.parse(event.data));
    };
    socket.onclose = () => this.#lose();
  }

  close() {
    this.#isWanted = false;
    this.#drop();
  }

  /** Nothing is queued: by the time the link is back, it would be late. @param {object} message */
  send(message) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  #resume() {
    if (this.#isWanted) this.open();
  }

  #check() {
    if (this.#socket && Date.now() - this.#heardAt > SILENCE) this.#lose();
    else this.send({ type: "ping" });
  }

  #lose() {
    this.#drop();
    this.#onLost();
    this.#retry = setTimeout(() => this.#resume(), RETRY);
  }

  #drop() {
    clearTimeout(this.#retry);
    if (this.#socket) {
      this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
      this.#socket.close();
    }
    this.#socket = null;
  }
}
