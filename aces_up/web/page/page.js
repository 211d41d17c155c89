// The page round textual-serve's terminal: its size, its connection, and the line to share.

import { playByTouch } from "./touch.js";

// In cells: the smallest window that the game takes, and one with room for large cards.
const SMALLEST_WINDOW = { columns: 44, lines: 20 };
const ROOMY_WINDOW = { columns: 104, lines: 32 };
const CELL = { width: 0.61, height: 1.4 }; // in font sizes, with room for rounding to whole pixels
const USUAL_FONT_SIZE = 16;
const RETRY_MILLISECONDS = 2000;

const byId = (id) => document.getElementById(id);
const terminal = byId("terminal");
const keyboard = () => terminal.querySelector("textarea"); // the hidden field that takes the terminal's keys
let socket = null;
let tabNumber = null;

// Size

function fontSizeFor({ columns, lines }) {
  const { clientWidth, clientHeight } = terminal;
  return Math.floor(Math.min(clientWidth / columns / CELL.width, clientHeight / lines / CELL.height));
}

function bestFontSize() {
  const wanted = Math.max(USUAL_FONT_SIZE, fontSizeFor(ROOMY_WINDOW));
  return Math.max(6, Math.min(wanted, fontSizeFor(SMALLEST_WINDOW)));
}

// The terminal takes its font size only when it opens. A reload comes back to the same screen.
function reloadIfTheFontNoLongerFits() {
  const [size, best] = [Number(terminal.dataset.fontSize), bestFontSize()];
  const isWrong = (size > best && size > fontSizeFor(SMALLEST_WINDOW)) || size < 0.8 * best;
  const isTyping = keyboard().inputMode !== "none"; // A phone's keyboard may have taken the room.
  if (isWrong && !isTyping && socket.readyState === WebSocket.OPEN) location.reload();
}

// Connection

function onNews([kind, value]) {
  if (kind === "tab") tabNumber = value;
  if (kind === "typing") allowKeyboard(value);
  if (kind === "share" || kind === "exit_messages") showToShare(value);
  if (kind === "share") copy();
}

function showNotice(reason) {
  for (const line of byId("notice").querySelectorAll("p")) line.hidden = line.id !== reason;
  byId("play").hidden = reason !== "moved" && reason !== "ended";
  byId("notice").hidden = false;
  byId("play").focus();
}

async function reconnect() {
  showNotice("dropped");
  const answer = await fetch("newest-tab", { cache: "no-store" }).catch(() => null);
  if (!answer) setTimeout(reconnect, RETRY_MILLISECONDS);
  else if (!answer.ok) showNotice("wrong-link");
  else if (tabNumber === null) showNotice("ended"); // It never connected, so a reload would fail again.
  else if ((await answer.json()) !== tabNumber) showNotice("moved");
  else location.reload();
}

function tellWhetherInFront(isInFront) {
  socket.send(JSON.stringify(["in_front", isInFront]));
}

// The terminal opens the socket and keeps it to itself. This lets the page use it too.
window.WebSocket = class extends WebSocket {
  constructor(address) {
    super(address);
    socket = this;
    this.addEventListener("message", ({ data }) => typeof data === "string" && onNews(JSON.parse(data)));
    this.addEventListener("close", ({ reason }) => (reason ? showNotice(reason) : reconnect()));
  }

  send(message) {
    if (this.readyState === WebSocket.OPEN) super.send(message);
  }
};

// Keys and clicks

function allowKeyboard(isAllowed) {
  const mode = isAllowed ? "text" : "none";
  if (keyboard().inputMode === mode) return;
  keyboard().inputMode = mode;
  keyboard().blur(); // A phone reads the mode when the field gets the focus.
  keyboard().focus();
}

function leaveToTheBrowser(event) {
  const isPaste = event.ctrlKey && event.code === "KeyV";
  if (isPaste || event.key === "F5") event.stopPropagation();
}

// The line to share

function showToShare(text) {
  byId("shared-text").textContent = text;
  byId("copy").textContent = byId("copy").dataset.copy;
  byId("share").hidden = false;
}

// Over plain HTTP a browser has no `navigator.clipboard`, but it does copy a selection just after a click.
function copy() {
  getSelection().selectAllChildren(byId("shared-text"));
  if (document.execCommand("copy")) byId("copy").textContent = byId("copy").dataset.copied;
  keyboard().blur();
  keyboard().focus();
}

function hideShared() {
  byId("share").hidden = true;
  keyboard().focus();
}

// Start

// Where Chromium imitates a phone, it gives this size wrong, and the terminal draws everything too large.
// Without it, as in Safari, the terminal works the size out.
if (matchMedia("(pointer: coarse)").matches) delete ResizeObserverEntry.prototype.devicePixelContentBoxSize;

const openTerminal = window.onload; // textual-serve's; it has to wait for the font, which it measures
window.onload = null;
await Promise.allSettled(["16px", "bold 16px"].map((font) => document.fonts.load(`${font} "Roboto Mono"`, "A♠")));
terminal.dataset.fontSize = bestFontSize();
openTerminal();
allowKeyboard(false);
playByTouch(terminal);

let resizing;
addEventListener("resize", () => {
  clearTimeout(resizing);
  resizing = setTimeout(reloadIfTheFontNoLongerFits, 300);
});
addEventListener("focus", () => tellWhetherInFront(true));
addEventListener("blur", () => tellWhetherInFront(false));
document.addEventListener("visibilitychange", () => tellWhetherInFront(!document.hidden));
terminal.addEventListener("keydown", leaveToTheBrowser, true);
terminal.addEventListener("contextmenu", (event) => event.preventDefault());
terminal.addEventListener("mouseup", (event) => event.button > 2 && event.preventDefault()); // Back, Forward
for (const kind of ["keydown", "pointerdown"]) terminal.addEventListener(kind, hideShared, true);
byId("play").addEventListener("click", () => location.reload());
byId("copy").addEventListener("click", copy);
byId("close").addEventListener("click", hideShared);
