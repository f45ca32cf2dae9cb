// The game's description of its screen, as real elements for screen readers.
// Text is only ever set as text: it may come from an untrusted skin.

import { announcer, gameElement, place } from "./dom.js";
import { inContent, listenToScrolling, scroller, showScroll } from "./scroller.js";
import { nextTask } from "./tasks.js";
import { isEditingText } from "./text-field.js";

/** @typedef {import("./port.js").ScreenNode} ScreenNode */
/** @typedef {import("./port.js").GameEvent} GameEvent */

const TAGS = {
  heading: "h1",
  text: "p",
  button: "button",
  switch: "button",
  choice: "button",
  slider: "input",
  // A real input would bring up the keyboard as soon as a reader reached it.
  textField: "div",
  board: "div",
};

/** @type {Map<string, HTMLElement>} */
let elements = new Map();
/** @type {WeakMap<EventTarget, ScreenNode>} */
const nodes = new WeakMap();
/**
 * The element that has the game's own focus.
 * @type {HTMLElement | undefined}
 */
let focused;
let announced = 0;
/**
 * The key of the text field that a screen reader opened, to which it returns.
 * @type {string | undefined}
 */
let openedField;

/** @type {import("./port.js").ScreenDescription | undefined} */
let waiting;

/**
 * A new page's elements take as long as its drawing, so they get a task of their own. The focus
 * cannot wait, since the handling of a key depends on it.
 * @param {import("./port.js").ScreenDescription} description
 */
export function describeSoon(description) {
  const show = () => {
    const latest = waiting;
    waiting = undefined;
    if (latest) describe(latest);
  };
  waiting = description;
  if (focused || openedField || description.nodes.some((node) => node.focused)) show();
  else nextTask().then(show);
}

/** @param {import("./port.js").ScreenDescription} description */
function describe({ language, title, nodes: described, scroll, announcement, announcementCount }) {
  document.documentElement.lang = language;
  gameElement.setAttribute("aria-label", title);

  // Elements are kept from one description to the next, so that a reader keeps its place.
  const before = elements;
  elements = new Map();
  for (const node of described) {
    const key = `${node.role} ${node.id}`;
    const element = before.get(key) ?? create(node);
    update(element, node);
    place(element, node.scrolls && scroll ? inContent(node.rect, scroll) : node.rect);
    elements.set(key, element);
  }
  const hadFocus = gameElement.contains(document.activeElement);
  const all = [...elements.values()];
  /** @param {HTMLElement} element */
  const scrolls = (element) => nodes.get(element)?.scrolls;
  arrange(gameElement, new Set(all.map((element) => (scrolls(element) ? scroller : element))));
  arrange(scroller, new Set(all.filter(scrolls)));
  if (scroll) showScroll(scroll);

  const wanted = all.find((element) => nodes.get(element)?.focused);
  const lostFocus = hadFocus && !gameElement.contains(document.activeElement);
  const hasMoved = wanted !== focused;
  focused = wanted;
  if (!isEditingText()) {
    const opened = elements.get(openedField ?? "");
    openedField = undefined;
    if (hasMoved || lostFocus || opened) (wanted ?? opened ?? gameElement).focus({ preventScroll: true });
  }

  if (announcementCount !== announced) {
    announced = announcementCount;
    // A new element, so that the same words are said again.
    const line = document.createElement("p");
    line.textContent = announcement;
    announcer.replaceChildren(line);
  }
}

/** @param {import("./game.js").Game} game */
export function listenToScreenReaders(game) {
  listenToScrolling(game);
  gameElement.addEventListener("focusin", ({ target }) => {
    const node = target && nodes.get(target);
    if (node && target !== focused) game.send({ type: "reveal", data: node.id });
  });
  gameElement.addEventListener("input", ({ target }) => {
    const node = target && nodes.get(target);
    if (node?.role !== "slider" || !(target instanceof HTMLInputElement)) return;
    const step = Math.sign(target.valueAsNumber - node.value);
    target.valueAsNumber = node.value;
    if (step !== 0) game.send({ type: "adjust", data: [node.id, step] });
  });
}

/**
 * The event for a screen reader's click on this element.
 * @param {EventTarget | null} target
 * @returns {GameEvent | undefined}
 */
export function eventForClick(target) {
  const node = target && nodes.get(target);
  if (node?.role === "textField") {
    openedField = `${node.role} ${node.id}`;
    return { type: "activate", data: node.id };
  }
  if (!(target instanceof HTMLButtonElement)) return undefined;
  if (node) return node.enabled ? { type: "activate", data: node.id } : undefined;
  return { type: "move", data: Number(target.value) };
}

/**
 * Whether this is one of the board's moves, which are hidden from sighted players.
 * @param {EventTarget | null} target
 */
export function isMoveButton(target) {
  return target instanceof HTMLButtonElement && !nodes.has(target);
}

/** @param {EventTarget | null} target */
export function isTextField(target) {
  return target !== null && nodes.get(target)?.role === "textField";
}

/**
 * Whether this is a control that has the page's focus, but not the game's.
 * @param {EventTarget | null} target
 */
export function isFocusedByScreenReader(target) {
  const isControl = target instanceof HTMLButtonElement || target instanceof HTMLInputElement;
  return (
    (isControl || isTextField(target)) &&
    gameElement.contains(/** @type {Node} */ (target)) &&
    target !== focused
  );
}

export function gameHasFocus() {
  return focused !== undefined || isEditingText();
}

/** @param {ScreenNode} node */
function create({ role }) {
  const element = document.createElement(TAGS[role]);
  // The game moves the focus itself.
  element.tabIndex = -1;
  if (element instanceof HTMLInputElement) element.type = "range";
  if (role === "switch") element.setAttribute("role", "switch");
  if (role === "choice") element.setAttribute("role", "radio");
  if (role === "textField") element.setAttribute("role", "textbox");
  if (role === "board") element.append(document.createElement("table"), document.createElement("div"));
  return element;
}

/**
 * @param {HTMLElement} element
 * @param {ScreenNode} node
 */
function update(element, node) {
  nodes.set(element, node);
  // Not `disabled`, which would swallow a swipe that starts here.
  if (node.enabled) element.removeAttribute("aria-disabled");
  else element.setAttribute("aria-disabled", "true");

  if (node.role === "board") {
    updateBoard(element, node);
  } else if (node.role === "slider") {
    element.setAttribute("aria-label", node.label);
    Object.assign(element, { max: node.max, value: node.value });
  } else if (node.role === "textField") {
    element.setAttribute("aria-label", node.label);
    element.setAttribute("aria-placeholder", node.placeholder);
    element.setAttribute("aria-multiline", String(node.multiline));
    setText(element, node.text);
  } else {
    setText(element, node.label);
    if ("checked" in node) element.setAttribute("aria-checked", String(node.checked));
  }
}

/**
 * @param {HTMLElement} board
 * @param {Extract<ScreenNode, { role: "board" }>} node
 */
function updateBoard(board, { label, rows, moves }) {
  const [table, buttons] = board.children;
  if (!table || !buttons) return;
  // Without an explicit role, browsers treat a table with no headers as layout.
  table.setAttribute("role", "table");
  table.setAttribute("aria-label", label);
  fill(table, "tr", rows, (row, cells) => fill(row, "td", cells, setText));
  fill(buttons, "button", moves ?? [], (button, name, index) => {
    Object.assign(button, { className: "visually-hidden", tabIndex: -1, value: index });
    setText(button, name);
  });
}

/**
 * Gives an element one child for each item.
 * @template T
 * @param {Element} parent
 * @param {string} tag
 * @param {T[]} items
 * @param {(child: Element, item: T, index: number) => void} show
 */
function fill(parent, tag, items, show) {
  while (parent.children.length > items.length) parent.lastElementChild?.remove();
  items.forEach((item, index) => {
    show(parent.children[index] ?? parent.appendChild(document.createElement(tag)), item, index);
  });
}

/**
 * Sets an element's children. Those already in place are not moved, since moving drops the focus.
 * @param {Element} parent
 * @param {Set<Element>} wanted
 */
function arrange(parent, wanted) {
  for (const child of [...parent.children]) if (!wanted.has(child)) child.remove();
  let next = parent.firstElementChild;
  for (const element of wanted) {
    if (element === next) next = element.nextElementSibling;
    else parent.insertBefore(element, next);
  }
}

/**
 * @param {Element} element
 * @param {string} text
 */
function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}
