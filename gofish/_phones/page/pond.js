// The pond, which comes up when it is this seat's turn to fish.

import { find, isCalm, keyed, make, picture } from "./dom.js";
import { words } from "./words.js";

const MOST_CARDS = 7;
const FLIGHT = 350; // milliseconds

/** @param {number} cards how many there are to touch; with none it is hidden @param {(place: number) => void} take */
export function drawPond(cards, take) {
  const pond = find("#fishing");
  const appears = pond.hidden && cards > 0;
  pond.hidden = cards === 0;
  const places = Array.from({ length: Math.min(cards, MOST_CARDS) }, (_, place) => String(place));
  const buttons = keyed(pond, places, (place) => {
    const button = make("button", "", picture("cards/back"));
    button.setAttribute("aria-label", words.pondCard);
    button.addEventListener("click", () => {
      flyToTheHand(button);
      take(Number(place));
    });
    return button;
  });
  if (appears) buttons[0].focus({ preventScroll: true });
}

/** @param {HTMLElement} button */
function flyToTheHand(button) {
  if (isCalm()) return;
  const [from, to] = [button, find("#hand")].map((element) => element.getBoundingClientRect());
  const card = picture("cards/back", "fished");
  Object.assign(card.style, { left: `${from.x}px`, top: `${from.y}px`, width: `${button.offsetWidth}px` });
  document.body.append(card);
  const way = `${to.x + to.width / 2 - from.x - from.width / 2}px ${to.y + to.height / 3 - from.y}px`;
  const flight = card.animate(
    { translate: ["0 0", way], scale: [1, 1.6] },
    { duration: FLIGHT, easing: "ease-in" },
  );
  flight.onfinish = () => card.remove();
}
