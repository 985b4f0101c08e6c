// Tapping a rank, or dragging it onto a player.

const WOBBLE = 10; // pixels; a press that strays less is a tap

/** @param {PointerEvent} event */
function seatUnder(event) {
  const under = document.elementsFromPoint(event.clientX, event.clientY);
  return under.find((element) => element.matches("#opponents > li")) ?? null;
}

/**
 * @param {HTMLElement} button
 * @param {() => void} tap
 * @param {() => boolean} lift says whether it may be dragged
 * @param {(seat: number) => void} drop
 */
export function draggable(button, tap, lift, drop) {
  let wasDragged = false;
  /** @type {{x: number, y: number, id: number, hasMoved: boolean} | null} */
  let drag = null;
  /** @param {Element | null} seat */
  const aim = (seat) => {
    for (const other of document.querySelectorAll("#opponents > li"))
      other.classList.toggle("aimed", other === seat);
  };
  const end = () => {
    drag = null;
    button.classList.remove("carried");
    button.style.translate = "";
    aim(null);
  };

  button.addEventListener("pointerdown", (event) => {
    if (drag) return;
    wasDragged = false;
    drag = { x: event.clientX, y: event.clientY, id: event.pointerId, hasMoved: false };
    button.setPointerCapture(event.pointerId);
  });
  button.addEventListener("pointermove", (event) => {
    if (drag?.id !== event.pointerId) return;
    const [across, down] = [event.clientX - drag.x, event.clientY - drag.y];
    drag.hasMoved ||= Math.hypot(across, down) > WOBBLE && lift();
    if (drag.hasMoved) {
      button.classList.add("carried");
      button.style.translate = `${across}px ${down}px`;
      aim(seatUnder(event));
    }
  });
  button.addEventListener("pointerup", (event) => {
    if (drag?.id !== event.pointerId) return;
    const seat = drag.hasMoved ? seatUnder(event) : null;
    wasDragged = drag.hasMoved;
    end();
    if (seat) drop(Number(seat.getAttribute("data-key")));
  });
  button.addEventListener("click", (event) => {
    // A mouse ends a drag with a click. A key's click has no count.
    if (!(wasDragged && event.detail)) tap();
  });
  button.addEventListener("pointercancel", end);
  button.addEventListener("contextmenu", (event) => event.preventDefault());
}
