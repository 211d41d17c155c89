// Turns a finger into the mouse's left button, so that it taps and drags, and never scrolls or goes back.

const WOBBLE_PIXELS = 10; // A finger that moves less than this is tapping.

export function playByTouch(terminal) {
  let start = null;
  let isDragging = false;

  function asMouse(kind, { clientX, clientY }) {
    const buttons = kind === "mouseup" ? 0 : 1;
    const event = new MouseEvent(kind, { bubbles: true, cancelable: true, clientX, clientY, buttons });
    terminal.querySelector(".xterm-screen").dispatchEvent(event);
  }

  function onTouch(event) {
    if (event.cancelable) event.preventDefault();
    if (event.type === "touchstart" && !start) {
      [start, isDragging] = [event.changedTouches[0], false];
      asMouse("mousedown", start);
      return;
    }
    const finger = [...event.changedTouches].find((touch) => touch.identifier === start?.identifier);
    if (!finger) return;
    isDragging ||= Math.hypot(finger.clientX - start.clientX, finger.clientY - start.clientY) > WOBBLE_PIXELS;
    if (event.type === "touchmove") {
      if (isDragging) asMouse("mousemove", finger);
    } else {
      asMouse("mouseup", isDragging ? finger : start);
      start = null;
    }
  }

  for (const kind of ["touchstart", "touchmove", "touchend", "touchcancel"]) {
    terminal.addEventListener(kind, onTouch, { passive: false });
  }
}
