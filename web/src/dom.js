// Small helpers for the document. Text from the puzzle only ever goes into `textContent`.

/** @import { Badge } from "./types.js" */

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
export function find(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`the page has no #${id}`);
  return found;
}

/** @param {string} id */
export function part(id) {
  return find(id, HTMLElement);
}

/**
 * @param {HTMLElement} element
 * @param {string | number} text
 */
export function setText(element, text) {
  if (element.textContent !== String(text)) element.textContent = String(text);
}

/**
 * @param {string} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 */
export function make(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

export function prefersStillness() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** @param {Badge} badge */
export function makeBadge(badge) {
  const element = make("span", badge.square ? "badge square" : "badge", badge.label);
  element.style.background = `var(--ink-${badge.fill})`;
  element.style.color = `var(--ink-${badge.letter})`;
  return element;
}

/**
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
