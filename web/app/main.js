import packed from "#prepared";
import { unpack } from "../../bindings/wasm/src/engine.js";
import { part } from "../src/dom.js";
import { App } from "./app.js";
import { Edit } from "./edit.js";
import { Home } from "./home.js";
import { Opening } from "./opening.js";
import { Play } from "./play.js";
import { watchSaving } from "./saving.js";
import { Solve } from "./solve.js";

function rememberTheme() {
  const { dataset } = document.documentElement;
  try {
    dataset.theme = localStorage.getItem("wend-theme") ?? "system";
    const keep = () => localStorage.setItem("wend-theme", dataset.theme ?? "system");
    new MutationObserver(keep).observe(document.documentElement, {
      attributeFilter: ["data-theme"],
    });
  } catch {
    // The browser may forbid storage.
  }
}

/** @param {import("./types.js").Prepared} prepared */
function startApp(prepared) {
  const app = new App(prepared);
  const solve = new Solve(app);
  app.views = { home: new Home(app), play: new Play(app), solve, edit: new Edit(app) };
  new Opening(app);
  watchSaving(app);
  part("give-up").addEventListener("click", () => app.go("solve"));
  part("replay-softlock").addEventListener("click", () => {
    solve.startsWithSoftlock = true;
    app.go("solve");
  });
  app.start();
}

rememberTheme();
unpack(packed).json().then(startApp);
