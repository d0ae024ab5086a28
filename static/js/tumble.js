// Rolls the dice that views/tray.py drew. They are hidden while a canvas shows them in flight; neither the
// hiding nor the canvas outlasts the roll, and no attribute is touched.
import { drawSolid, solidNamed } from "./solid.js";

/**
 * @typedef {import("./solid.js").Pose} Pose
 * @typedef {import("./solid.js").Paint} Paint
 * @typedef {import("./solid.js").Vector} Vector
 * @typedef {{ x: number, y: number }} Place
 * @typedef {ReturnType<typeof pickUp>} Die
 * @typedef {{ done: Promise<void>, skip(): void }} Roll
 */

const PLAIN_MS = 720;
const STAGGER_MS = 130;
const LONGEST_MS = 900;
const LONGEST_SPLIT_MS = 560;
/** How much longer the first throw takes than each round of splits. */
const THROW_TO_SPLIT = 1.1;
/** The share of a round for which a top face lies still, to be read, before it splits. */
const PAUSE = 0.2;
/** Past this many pixels the canvas gives up sharpness for speed. */
const MOST_PIXELS = 450_000;

/** @type {(value: number) => number} */
const clamp = (value) => Math.min(1, Math.max(0, value));
/** @type {(least: number, most: number) => number} */
const between = (least, most) => least + Math.random() * (most - least);
/** @type {(progress: number) => number} */
const easeOut = (progress) => 1 - (1 - clamp(progress)) ** 3;
/** @type {(from: Place, to: Place, share: number) => Place} */
const towards = (from, to, share) => ({ x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share });

/** Three hops, each lower and shorter, then rest. @type {(progress: number) => number} */
function bounce(progress) {
  for (const [from, to, top] of [[0, 0.42, 1], [0.42, 0.68, 0.38], [0.68, 0.83, 0.12]]) {
    if (progress < to) return (4 * top * (progress - from) * (to - progress)) / (to - from) ** 2;
  }
  return 0;
}

/** @type {(element: Element) => Paint} */
function paintOf(element) {
  const { color, fill, fontFamily } = getComputedStyle(element);
  return { body: color, ink: fill, font: fontFamily };
}

/** The die's own numbers round its faces, from the rolled one on. @type {(data: DOMStringMap, faces: number) => string[]} */
function numeralsOf({ sides, face, place }, faces) {
  const count = place ? 10 : Number(sides);
  const rolled = Number(face ?? 1) / (place === "tens" && face ? 10 : 1);
  // A stride with no factor in common with the size reaches every number, and scatters them.
  const stride = count % 7 ? 7 : 11;
  return Array.from({ length: faces }, (_, at) => {
    const number = (rolled + at * stride) % count;
    return place === "tens" ? `${number}0` : String(place ? number : number || count);
  });
}

/** @param {SVGElement} element */
function pickUp(element) {
  const { left, top, width } = element.getBoundingClientRect();
  const group = element.closest(".throws") ?? element;
  const solid = solidNamed(element.dataset.solid ?? "");
  const rest = { x: left + width / 2, y: top + width / 2 };
  // The sides throw from opposite ends, and a die turns the way it travels.
  const way = group.matches("[data-side=defender]") ? -1 : 1;
  const heading = between(-0.7, 0.7);
  return {
    element,
    group,
    solid,
    rest,
    landing: rest,
    way,
    size: width,
    numerals: numeralsOf(element.dataset, solid.faces.length),
    paint: paintOf(group),
    spent: "replaced" in element.dataset ? paintOf(element) : null,
    fresh: "fresh" in element.dataset,
    axis: /** @type {Vector} */ ([Math.sin(heading), way * Math.cos(heading), 0]),
    // Wide enough ranges that the first frames say nothing of the last.
    roll: between(2, 4) * Math.PI,
    twist: between(-1, 1) * Math.PI,
    hop: between(0.34, 0.5),
    start: 0,
    end: 0,
    splits: Infinity,
  };
}

/** @type {(die: Die, place: Place, progress: number) => Pose} */
function poseOf(die, place, progress) {
  const left = 1 - progress;
  // It tips a little past its face, and rocks back.
  const rock = 0.3 * Math.sin(Math.PI * clamp((progress - 0.72) / 0.28)) ** 2;
  const rolling = clamp(1 - progress / 0.88) ** 1.5;
  return {
    ...place,
    size: die.size,
    height: die.hop * bounce(progress),
    turns: [
      { axis: [0, 0, 1], angle: die.twist * left ** 2 },
      { axis: die.axis, angle: rock - die.roll * rolling },
    ],
    front: 1,
    others: clamp(left / 0.2),
  };
}

/** Sets a style, as an animation so that the markup stays as it is. @type {(element: Element, style: Keyframe) => Animation} */
function hold(element, style) {
  const animation = element.animate([{ ...style, offset: 0 }], { duration: 1, fill: "both" });
  animation.pause();
  return animation;
}

/** @type {WeakMap<Element, Roll>} */
const rolls = new WeakMap();

/**
 * Shows `draw` on a canvas in place of the dice, for `duration` ms.
 * @param {Element} root
 * @param {Die[]} dice
 * @param {number} duration
 * @param {(pen: CanvasRenderingContext2D, time: number) => void} draw In the viewport's coordinates as they are now.
 * @param {Animation[]} [holds]
 * @returns {Roll}
 */
function play(root, dice, duration, draw, holds = []) {
  const tray = dice[0]?.element.closest(".tray");
  if (!tray) return { done: Promise.resolve(), skip() {} };
  const { size } = dice[0];
  const [xs, ys] = [dice.map((die) => die.rest.x), dice.map((die) => die.rest.y)];
  // Never past the page's edge, where it would make the page scroll sideways.
  const left = Math.max(0, Math.floor(Math.min(...xs) - 2 * size));
  const width = Math.min(document.documentElement.clientWidth, Math.ceil(Math.max(...xs) + 2 * size)) - left;
  const top = Math.floor(Math.min(...ys) - 1.4 * size);
  const height = Math.ceil(Math.max(...ys) + size) - top;
  const sharpness = Math.min(devicePixelRatio, Math.sqrt(MOST_PIXELS / (width * height)));
  const corner = tray.getBoundingClientRect();
  const canvas = document.createElement("canvas");
  Object.assign(canvas, { width: Math.round(width * sharpness), height: Math.round(height * sharpness) });
  canvas.setAttribute("aria-hidden", "true");
  canvas.style.cssText = `left:${left - corner.left}px;top:${top - corner.top}px;width:${width}px;height:${height}px`;
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.scale(canvas.width / width, canvas.height / height);
  pen.translate(-left, -top);
  tray.append(canvas);
  const held = [...holds, ...dice.map((die) => hold(die.element, { visibility: "hidden" }))];

  const began = performance.now();
  let [request, time, resolve] = [0, 0, () => {}];
  const skip = () => {
    cancelAnimationFrame(request);
    document.removeEventListener("visibilitychange", skip);
    for (const animation of held) animation.cancel();
    canvas.remove();
    resolve();
  };
  const frame = () => {
    if (time === duration || !canvas.isConnected) return skip();
    // Asked for first, so that the roll ends even if a frame fails.
    request = requestAnimationFrame(frame);
    time = Math.min(duration, performance.now() - began);
    pen.clearRect(left, top, width, height);
    draw(pen, time);
  };
  /** @type {Roll} */
  const roll = { done: new Promise((settle) => (resolve = settle)), skip };
  rolls.set(root, roll);
  request = requestAnimationFrame(frame);
  document.addEventListener("visibilitychange", skip);
  if (document.hidden) skip();
  return roll;
}

/** Ends any roll under root, and takes up the dice that match and are on show. @type {(root: Element, selector: string) => Die[]} */
function gather(root, selector) {
  rolls.get(root)?.skip();
  const elements = /** @type {NodeListOf<SVGElement>} */ (root.querySelectorAll(selector));
  return [...elements].map(pickUp).filter((die) => die.size > 0);
}

/** Lands a group's first dice side by side, since a gap would tell which is about to split. @param {Die[]} dice */
function closeRanks(dice) {
  const { left, width } = dice[0].group.getBoundingClientRect();
  const { size, rest } = dice[0];
  if (dice.length * size > width) return;
  for (const [at, die] of dice.entries()) {
    die.landing = { x: left + width / 2 + (at - (dice.length - 1) / 2) * size, y: rest.y };
  }
}

/**
 * Rolls the fresh dice under root onto the faces that they already show.
 * @param {Element} root
 * @returns {Roll}
 */
export function tumble(root) {
  const all = gather(root, ".die[data-face]");
  // A split holds its parent first, and then the pair, each of which may be a split itself.
  const byHolder = new Map(all.map((die) => [die.spent ? die.element.parentElement : die.element, die]));
  const parents = new Map([...byHolder].map(([holder, die]) => [die, byHolder.get(holder?.parentElement ?? null)]));
  const splitting = new Set(all.filter((die) => die.fresh).map((die) => parents.get(die)));
  const dice = all.filter((die) => die.fresh || splitting.has(die));
  const thrown = dice.filter((die) => die.fresh && !parents.get(die));

  /** @type {(die: Die) => number} */
  const roundOf = (die) => {
    const parent = parents.get(die);
    return die.fresh && parent ? roundOf(parent) + 1 : 0;
  };
  const rounds = Math.max(0, ...dice.map(roundOf));
  const roundMs = Math.min(LONGEST_SPLIT_MS, LONGEST_MS / (rounds + (thrown.length ? THROW_TO_SPLIT : 0)));
  const throwMs = thrown.length ? roundMs * THROW_TO_SPLIT : 0;
  for (const die of dice) {
    const [round, parent] = [roundOf(die), parents.get(die)];
    if (round && parent) {
      die.end = throwMs + round * roundMs;
      die.start = parent.splits = die.end - roundMs * (parent.fresh ? 1 - PAUSE : 1);
      die.roll /= 2;
    } else if (die.fresh) {
      die.end = rounds ? throwMs : PLAIN_MS + (STAGGER_MS * thrown.indexOf(die)) / thrown.length;
    }
  }
  for (const group of new Set(thrown.filter((die) => die.spent).map((die) => die.group))) {
    closeRanks(thrown.filter((die) => die.group === group));
  }

  /** @type {(die: Die, time: number) => number} */
  const progressOf = (die, time) => (die.fresh ? clamp((time - die.start) / (die.end - die.start)) : 1);
  /** @type {(die: Die, time: number) => Place} */
  const placeOf = (die, time) => {
    const [parent, flown] = [parents.get(die), easeOut(progressOf(die, time))];
    if (flown === 1 && die.landing === die.rest) return die.rest;
    if (parent) return towards(placeOf(parent, time), die.rest, flown);
    const hand = { x: die.landing.x - die.way * die.size * 1.2, y: die.landing.y };
    const parted = rounds ? easeOut((time - throwMs - roundMs * PAUSE) / (roundMs * (1 - PAUSE))) : 0;
    return towards(towards(hand, die.landing, flown), die.rest, parted);
  };

  const frames = dice
    .filter((die) => splitting.has(die))
    .map((die) => {
      const split = die.element.parentElement ?? die.element;
      return { die, fade: hold(split, { backgroundColor: "transparent", boxShadow: "none" }) };
    });
  /** @type {(pen: CanvasRenderingContext2D, time: number) => void} */
  const draw = (pen, time) => {
    for (const { die, fade } of frames) fade.currentTime = clamp(((time - die.splits) / roundMs - 0.3) * 2);
    for (const die of dice) {
      if (time < die.start) continue;
      const progress = progressOf(die, time);
      const pose = poseOf(die, placeOf(die, time), progress);
      if (parents.get(die)) pose.size *= 0.5 + 0.5 * easeOut(progress * 1.5);
      pose.cracked = time >= die.splits;
      // A top face swells until it bursts.
      if (die.spent) pose.size *= 1 + 0.16 * clamp(1 - Math.abs(time - die.splits) / (roundMs * PAUSE));
      drawSolid(pen, die.solid, die.numerals, (pose.cracked && die.spent) || die.paint, pose);
    }
  };
  const duration = Math.max(0, ...dice.map((die) => die.end));
  return play(root, dice, duration, draw, frames.map(({ fade }) => fade));
}

/**
 * Keeps every die under root tumbling on the spot, with no result, until the returned function is called.
 * @param {Element} root
 * @returns {() => void}
 */
export function spin(root) {
  const dice = gather(root, ".die:not([data-waiting])");
  return play(root, dice, Infinity, (pen, time) => {
    for (const die of dice) {
      const pose = poseOf(die, die.rest, 0);
      pose.height = die.hop * 0.6 * Math.abs(Math.sin(time / (die.hop * 300)));
      pose.turns = [
        { axis: [0, 0, 1], angle: (die.twist * time) / 1000 },
        { axis: die.axis, angle: time / 90 },
      ];
      pose.front = pose.others = clamp(time / 150);
      drawSolid(pen, die.solid, die.numerals, die.paint, pose);
    }
  }).skip;
}
