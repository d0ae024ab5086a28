// Lifts dice off the page and onto a canvas for a while. Neither the canvas nor the hiding of the dice
// outlasts the flight, and no attribute is touched.
import { drawSolid, solidNamed } from "./solid.js";

/**
 * @typedef {import("./solid.js").Pose} Pose
 * @typedef {import("./solid.js").Paint} Paint
 * @typedef {ReturnType<typeof pickUp>} Die
 * @typedef {{ done: Promise<void>, skip(): void }} Flight
 * @typedef {(element: Element, style: Keyframe) => Animation} Hold
 *   Gives an element a style until the flight ends. The animation's time, from 0 to 1, fades it back.
 * @typedef {(die: Die, pose: Pose) => void} Draw
 * @typedef {{ duration: number, frame(time: number, draw: Draw): void }} Plan
 */

/** Past this many pixels the canvas gives up sharpness for speed. */
const MOST_PIXELS = 400_000;

/** @type {(element: Element) => Paint} */
function paintOf(element) {
  const { color, fill, fontFamily } = getComputedStyle(element);
  // A mixed colour reads as color(srgb ...), from 0 to 1.
  const full = color.startsWith("color") ? 255 : 1;
  return {
    body: (color.match(/[\d.]+/g) ?? []).map((part) => full * Number(part)),
    ink: fill,
    font: fontFamily,
  };
}

/**
 * The die's own numbers round its faces, from the rolled one on.
 * @type {(data: DOMStringMap, faces: number) => string[]}
 */
function numeralsOf({ sides, face = "0", place }, faces) {
  const count = place ? 10 : Number(sides);
  const rolled = Number(face) / (place === "tens" ? 10 : 1);
  // A stride with no factor in common with the size reaches every number, and scatters them.
  const stride = count % 7 ? 7 : 17;
  return Array.from({ length: faces }, (_, at) => {
    const number = (rolled + at * stride) % count;
    return place === "tens" ? `${number}0` : String(place ? number : number || count);
  });
}

/** @param {SVGElement} element */
function pickUp(element) {
  const { left, top, width } = element.getBoundingClientRect();
  const { dataset } = element;
  const group = element.closest(".throws") ?? element;
  const solid = solidNamed(dataset.solid ?? "");
  return {
    element,
    group,
    solid,
    rest: { x: left + width / 2, y: top + width / 2 },
    size: width,
    numerals: numeralsOf(dataset, solid.faces.length),
    paint: paintOf(group),
    spent: "replaced" in dataset ? paintOf(element) : null,
    fresh: "fresh" in dataset,
  };
}

/**
 * A canvas over the dice with room to jump, drawn on in the viewport's coordinates as they are now.
 * @param {Element} tray
 * @param {Die[]} dice
 */
function overlay(tray, dice) {
  const { size } = dice[0];
  const box = tray.getBoundingClientRect();
  const [xs, ys] = [dice.map((die) => die.rest.x), dice.map((die) => die.rest.y)];
  const left = Math.max(0, Math.floor(Math.min(...xs) - 1.6 * size));
  // Never past the page's edge, where it would make the page scroll sideways.
  const width =
    Math.min(document.documentElement.clientWidth, Math.ceil(Math.max(...xs) + 0.8 * size)) - left;
  const top = Math.floor(Math.min(...ys) - 1.3 * size);
  const height = Math.ceil(Math.max(...ys) + 0.8 * size) - top;
  const sharpness = Math.min(devicePixelRatio, Math.sqrt(MOST_PIXELS / (width * height)));
  const canvas = document.createElement("canvas");
  Object.assign(canvas, { width: Math.round(width * sharpness), height: Math.round(height * sharpness) });
  canvas.setAttribute("aria-hidden", "true");
  canvas.style.cssText = `left:${left - box.left}px;top:${top - box.top}px;width:${width}px;height:${height}px`;
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.scale(canvas.width / width, canvas.height / height);
  pen.translate(-left, -top);
  tray.append(canvas);
  /** @type {Draw} */
  const draw = (die, pose) =>
    drawSolid(pen, die.solid, die.numerals, (pose.cracked && die.spent) || die.paint, pose);
  return { canvas, draw, clear: () => pen.clearRect(left, top, width, height) };
}

/** @type {WeakMap<Element, Flight>} */
const flights = new WeakMap();

/**
 * Ends any flight under root, and starts one for the dice that match and are on show.
 * @param {Element} root
 * @param {string} selector
 * @param {(dice: Die[], hold: Hold) => Plan} planFor
 * @returns {Flight}
 */
export function fly(root, selector, planFor) {
  flights.get(root)?.skip();
  /** @type {(() => void)[]} */
  const undoing = [];
  /** @type {Promise<void>} */
  const done = new Promise((resolve) => undoing.push(resolve));
  const skip = () => {
    for (const undo of undoing.splice(0)) undo();
  };
  /** @type {Hold} */
  const hold = (element, style) => {
    const animation = element.animate([{ ...style, offset: 0 }], { duration: 1, fill: "both" });
    animation.pause();
    undoing.push(() => animation.cancel());
    return animation;
  };

  const begin = () => {
    const began = performance.now();
    // Until the first frame is drawn the next one ends the flight, so a failure cannot hold up the card.
    request = requestAnimationFrame(skip);
    const elements = /** @type {NodeListOf<SVGElement>} */ (root.querySelectorAll(selector));
    const dice = [...elements].map(pickUp).filter((die) => die.size > 0);
    const tray = dice[0]?.element.closest(".tray");
    if (!tray) return;
    const { duration, frame } = planFor(dice, hold);
    const { canvas, draw, clear } = overlay(tray, dice);
    undoing.push(() => canvas.remove());
    /** @param {number} time */
    const show = (time) => {
      request = requestAnimationFrame(() =>
        time < duration && canvas.isConnected ? show(Math.min(duration, performance.now() - began)) : skip(),
      );
      clear();
      frame(time, draw);
    };
    cancelAnimationFrame(request);
    show(0);
  };
  // Measuring waits for the frame's own layout, which still comes before anything is painted.
  let request = requestAnimationFrame(begin);
  document.addEventListener("visibilitychange", skip);
  undoing.push(() => {
    cancelAnimationFrame(request);
    document.removeEventListener("visibilitychange", skip);
  });
  if (document.hidden || !root.querySelector(selector)) skip();
  flights.set(root, { done, skip });
  return { done, skip };
}
