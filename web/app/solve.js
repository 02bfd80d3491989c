// The answer, its replay, and the check of the user's own route.
import { counted, find, make, part, setText } from "../src/dom.js";

/**
 * @import { Solution, Verdict } from "../../bindings/wasm/src/wend.js"
 * @import { App } from "./app.js"
 * @import { Options, Outline } from "./types.js"
 */

/** @param {Solution} solution */
export function standingOf({ status, steps, cost, reason, lower_bound: bound }) {
  if (status === "solved") return `${cost ? `cost ${cost}, ` : ""}proved shortest`;
  if (status === "unsolvable") return `${reason}`;
  const proved = bound === undefined ? "" : `; no route has fewer than ${counted(bound, "step")}`;
  const why = reason === "interrupted" ? "stopped" : reason;
  return `${steps ? "the best so far" : "none found so far"} (${why})${proved}`;
}

/** @param {Verdict} verdict */
function wordsOf({ status, steps, step, shortest, reason }) {
  if (status !== "valid") return step ? `It breaks at step ${step}: ${reason}.` : `No: ${reason}.`;
  if (typeof shortest !== "number") return `Valid, in ${counted(steps, "step")}.`;
  const excess = steps - shortest;
  const comparison = excess ? `${excess} more than the shortest` : "and no route is shorter";
  return `Valid: ${counted(steps, "step")}, ${comparison}.`;
}

export class Solve {
  /** @param {App} app */
  constructor(app) {
    this.app = app;
    /** @type {Solution[]} */
    this.solutions = [];
    /** The picture that is wanted, and so is saved. @type {Options} */
    this.wanted = {};
    this.part = 0;
    this.startsWithSoftlock = false;
    this.own = find("own-route", HTMLTextAreaElement);
    this.isOrder = find("own-is-order", HTMLInputElement);
    part("own").addEventListener("input", () => {
      app.store.keep({ own: this.own.value, ownIsOrder: this.isOrder.checked });
    });
    part("own").addEventListener("submit", (event) => {
      event.preventDefault();
      app.attempt(
        () => this.check(),
        (message) => this.tell(message, false),
      );
    });
    part("copy-route").addEventListener("click", () => {
      app.attempt(async () => {
        await navigator.clipboard.writeText(part("route").textContent);
        app.toast("The route is copied.");
      });
    });
  }

  clear() {
    this.solutions = [];
    this.part = 0;
    this.wanted = {};
    part("answers").replaceChildren();
    part("route-pane").hidden = true;
    this.tell("", true);
  }

  /** @param {Outline} outline */
  async show(outline) {
    const { app } = this;
    const { own, ownIsOrder } = app.store.work;
    const showsSoftlock = this.startsWithSoftlock;
    this.startsWithSoftlock = false;
    this.clear();
    this.own.value = own;
    part("own-kinds").hidden = !outline.has_keys;
    this.isOrder.checked = ownIsOrder && Boolean(outline.has_keys);
    find("own-is-route", HTMLInputElement).checked = !this.isOrder.checked;
    if (own) find("own-pane", HTMLDetailsElement).open = true;

    const cards = (outline.splits ? ["Part 1", "Part 2, split in four"] : ["The answer"]).map(
      (title, index) => this.addCard(title, index),
    );
    if (outline.drawable) {
      const { scene } = await app.ask("turn");
      scene.walks[0].ending = "";
      app.player.load(scene);
    }
    if (showsSoftlock) await this.replay({ softlock: true });
    for (const [index, card] of cards.entries()) {
      const solution = await app.ask("solve", { split: index === 1 }, { lane: "search" });
      this.solutions.push(solution);
      this.fillCard(card, solution);
      if (index === 0 && !showsSoftlock) app.attemptInRound(() => this.pick(0));
      if (solution.reason === "interrupted") {
        for (const rest of cards.slice(index + 1)) setText(rest.standing, "not searched");
        break;
      }
    }
  }

  /**
   * @param {string} title
   * @param {number} index
   */
  addCard(title, index) {
    const [figure, standing] = [make("span", "figure", make("b", "", "…")), make("span", "faint")];
    const card = make("button", "answer", make("span", "caption", title), figure, standing);
    card.addEventListener("click", () => this.app.attemptInRound(() => this.pick(index)));
    part("answers").append(card);
    return { card, figure, standing };
  }

  /**
   * @param {ReturnType<Solve["addCard"]>} parts
   * @param {Solution} solution
   */
  fillCard({ card, figure, standing }, solution) {
    const { status, steps } = solution;
    card.dataset.status = status;
    if (typeof steps === "number") {
      figure.replaceChildren(make("b", "", `${steps}`), steps === 1 ? " step" : " steps");
    } else {
      figure.replaceChildren(make("b", "", status === "stopped" ? "Stopped" : "No route"));
    }
    setText(standing, standingOf(solution));
  }

  /** @param {number | null} index */
  markCard(index) {
    [...part("answers").children].forEach((card, other) => {
      card.ariaCurrent = String(other === index);
    });
  }

  /** @param {number} index */
  async pick(index) {
    const solution = this.solutions[index];
    if (!solution) return;
    const { status, route, reason, kind } = solution;
    const split = index === 1;
    this.part = index;
    this.markCard(index);
    part("route-pane").hidden = !route;
    setText(part("route"), route ?? "");
    // A route that is not proved would not be found again in the same time.
    const wanted = { split, route: status === "stopped" ? (route ?? "") : undefined };
    const known = { split, status, found: route, reason };
    await this.replay(wanted, known);
    if (this.wanted === wanted) this.offerRace(known);
    if (kind !== "town" || status !== "solved" || !this.app.outline) return;

    const { scene } = await this.app.ask("scene", { ...known, others: true }, { lane: "search" });
    const { player } = this.app;
    if (this.wanted !== wanted) return;
    const { position, playing } = player.clock;
    player.load(scene);
    this.offerRace(known);
    player.clock.seek(position);
    if (playing) player.clock.toggle();
  }

  /**
   * The race is run when it is first asked for.
   * @param {Options} known what `solve` has answered
   */
  offerRace(known) {
    const { app, wanted } = this;
    const { player } = app;
    if (!app.outline?.races) return;
    let isRunning = false;
    const fetchRace = async () => {
      const { scene } = await app.ask("scene", { ...known, race: true }, { lane: "search" });
      if (this.wanted !== wanted) return;
      player.scene.race = scene.race;
      player.begin("race");
    };
    player.fetchRace = () => {
      if (!isRunning) app.attempt(fetchRace).then(() => (isRunning = false));
      isRunning = true;
    };
    player.requestFrame();
  }

  /**
   * @param {Options} wanted
   * @param {Options} options
   * @param {{ending: string, good: boolean}} [verdict] in place of the referee's own
   */
  async replay(wanted, options = wanted, verdict = undefined) {
    this.wanted = wanted;
    if (!this.app.outline) return;
    const lane = wanted.softlock ? "search" : "quick";
    const { scene } = await this.app.ask("scene", options, { lane });
    if (this.wanted !== wanted) return;
    Object.assign(scene.walks[0], verdict);
    this.app.player.load(scene);
    this.app.player.playThrough();
  }

  async check() {
    const { app } = this;
    const [text, split] = [this.own.value, this.part === 1];
    /** @type {Verdict} */
    const verdict = await (this.isOrder.checked
      ? app.ask("check", { split, order: text }, { lane: "export" })
      : app.ask("check", { split }, { lane: "export", words: [text] }));
    const [ending, good] = [wordsOf(verdict), verdict.status === "valid"];
    this.tell(ending, good);
    this.markCard(null);
    const wanted = { split, route: this.isOrder.checked ? (verdict.route ?? "") : text };
    await this.replay(wanted, wanted, { ending, good });
    if (!good) app.player.clock.stopAt(app.player.clock.length);
    part("stage").scrollIntoView({ block: "nearest" });
  }

  /**
   * @param {string} words
   * @param {boolean} good
   */
  tell(words, good) {
    setText(part("own-verdict"), words);
    part("own-verdict").className = good ? "good" : "bad";
  }

  shown() {
    return this.wanted;
  }
}
