// Installs the npm package outside the checkout, and compares it with the native program.
import assert from "node:assert/strict";
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";
import { buildSync } from "esbuild";
import { built, hardMaze, launch, program, root, wend } from "./support.js";

const folder = fs.mkdtempSync(join(tmpdir(), "wend-npm-"));
const command = join(folder, "node_modules/.bin/wend");
/** @type {(file: string) => string} */
const read = (file) => fs.readFileSync(join(root, file), "utf8");
/** @type {typeof import("../../bindings/wasm/src/wend.js")} */
let api;

before(async () => {
  const version = execFileSync(program, ["--version"], { encoding: "utf8" }).trim().split(" ")[1];
  fs.writeFileSync(join(folder, "package.json"), '{"type": "module"}');
  fs.writeFileSync(join(folder, "all.js"), 'export * from "wend";');
  const archive = join(built, `wend-${version}.tgz`);
  execFileSync("npm", ["install", "--offline", "--no-audit", "--no-fund", archive], {
    cwd: folder,
  });
  api = await import(pathToFileURL(join(folder, "all.js")).href);
});
after(() => fs.rmSync(folder, { recursive: true }));

test("each function gives what --json gives", async () => {
  const [vault, town, first] = ["example:vault", "example:pilgrim", "example:first"];
  const crypt = { name: "examples/crypt.tmx", legend: read("examples/crypt.toml") };
  /** @type {[Promise<unknown>, string][]} */
  const pairs = [
    [api.solve(vault, { both: true }), `solve ${vault} --both`],
    [api.solve(town, { all: true }), `solve ${town} --all`],
    [
      api.solve(town, { revisit: false, target: "any" }),
      `solve ${town} --revisit false --target any`,
    ],
    [api.solve(read(crypt.name), crypt), `solve ${crypt.name} --legend examples/crypt.toml`],
    [api.count(town, { size: [6, 5], byCost: true }), `count ${town} --size 6x5 --by-cost`],
    [api.check(town, "eesn"), `check ${town} eesn`],
    [api.check(first, { order: ["a", "b"] }), `check ${first} --order a,b`],
    [api.distances(first, { start: [1, 3] }), `distances ${first} --start 1,3`],
    [api.explain("example:quarry"), "explain example:quarry"],
    [api.convert(first), `convert ${first}`],
    [api.legend(read(crypt.name), { name: crypt.name }), `legend ${crypt.name}`],
    [
      api.generate("maze", { seed: 2n ** 60n, minSteps: 50 }),
      `generate maze --seed ${2n ** 60n} --min-steps 50`,
    ],
    [api.generate("town", { seed: 1 }), "generate town --seed 1"],
    [api.examples(), "examples"],
  ];
  for (const [result, line] of pairs)
    assert.deepEqual([await result].flat(), wend(...line.split(" ")), line);
});

test("it checks a game of several files", async () => {
  const name = "examples/crypt.tmx";
  const legend = read("examples/crypt.toml");
  const files = { "bare.tmx": read(name).replace(/.*"(Key|Door)".*/g, "") };
  const both = await api.explain(read(name), { name, legend, files, alongside: ["bare.tmx"] });
  assert.deepEqual(
    [both].flat().map((report) => report.status),
    ["flawed", "ok"],
  );
  const { text } = await api.explain(read(name), { name, legend, format: "github" });
  assert.match(text, /^::error file=examples\/crypt.tmx,line=25,/);
  const world = JSON.stringify({ patterns: [{ regexp: "m(\\d)_(\\d)" }] });
  const joined = await api.solve(world, { legend, files: { "m0_0.tmx": read(name) } });
  assert.equal(joined.steps, 10);
});

test("it tests a solver, as a function and as a program", async () => {
  const wrong = await api.testSolver(() => 0, { seed: 1 });
  assert.deepEqual([wrong.fault, wrong.answer, wrong.steps], ["wrong", "0", 1]);
  const words = ["test", "--seed", "1", "--json", "--", "sh", "-c", "cat {}; exit 3"];
  const [own, native] = [command, program].map((file) => spawnSync(file, words).stdout.toString());
  assert.match(own, /exit code 3/);
  assert.equal(own, native);
});

test("it takes text, bytes and rows, tells notes, draws, and rejects bad input", async () => {
  for (const puzzle of ["b.A.@.a", Buffer.from("\ufeffb.A.@.a", "utf16le"), ["b.A.@.a"]]) {
    assert.equal((await api.solve(puzzle)).route, "eewwwwww");
  }
  /** @type {string[]} */
  const notes = [];
  await api.solve("My little maze\n\n####\n#@a#\n####", { onNote: (note) => notes.push(note) });
  assert.match(notes.join(), /^stdin:1/);
  assert.match((await api.show("b.A.@.a")).data, /<svg/);
  assert.equal((await api.show("b.A.@.a", { format: "png" })).data[1], "P".charCodeAt(0));
  await assert.rejects(api.solve("#@?a#", { name: "mine" }), {
    cause: "input",
    message: /^mine:1:3: /,
  });
  await assert.rejects(api.solve("@a", { timeLimit: -1 }), api.WendError);
});

test("a search stops with the best so far", async () => {
  const stopped = await api.solve(hardMaze(), { onProgress: ({ best }) => best === undefined });
  assert.equal(stopped.status, "stopped");
  assert.equal(
    (await api.check(hardMaze(), stopped.route ?? "", { timeLimit: 0 })).status,
    "valid",
  );
  const counted = await api.count("example:pilgrim", { size: 12, memoryLimit: "8M" });
  assert.equal(counted.reason, "the memory limit was reached");
});

test("the command prints what the native one prints", () => {
  fs.writeFileSync(join(folder, "größe.txt"), read("examples/first.txt"));
  for (const line of ["solve größe.txt", "check - eew", "solve lost.txt", "count --help", "solv"]) {
    const [ours, native] = [command, program].map((file) => {
      const done = spawnSync(file, line.split(" "), {
        cwd: folder,
        input: "b.A.@.a",
        encoding: "utf8",
      });
      return [done.status, done.stdout, done.stderr];
    });
    assert.deepEqual(ours, native, line);
  }
  execFileSync("npx", ["--offline", "wend", "show", "größe.txt", "-o", "a.png"], {
    cwd: folder,
    stdio: "pipe",
  });
  assert.equal(fs.readFileSync(join(folder, "a.png")).toString("latin1", 1, 4), "PNG");
});

test("Ctrl-C ends the command with the best so far", async () => {
  fs.writeFileSync(join(folder, "hard.txt"), hardMaze());
  const child = spawn(command, ["solve", "example:first", "hard.txt", "--json"], { cwd: folder });
  let output = "";
  child.stdout.on("data", (bytes) => (output += bytes));
  await once(child.stdout, "data"); // the first result comes out once the second search is under way
  child.kill("SIGINT");
  assert.deepEqual(await once(child, "close"), [3, null]);
  assert.equal(JSON.parse(output.split("\n")[1]).reason, "interrupted");
});

test("the command plays a game in a terminal", async () => {
  // util-linux's script gives it one.
  const line = `stty rows 24 cols 80; '${command}' play example:first`;
  const child = spawn("script", ["--quiet", "--return", "--command", line, "/dev/null"], {
    env: { ...process.env, TERM: "xterm" },
  });
  let screen = "";
  child.stdout.on("data", (bytes) => (screen += bytes));
  /** @param {string} words */
  const shows = async (words) => {
    while (!screen.includes(words)) {
      await once(child.stdout, "data", { signal: AbortSignal.timeout(60_000) });
    }
  };
  const closed = once(child, "close");
  try {
    await shows("undo");
    child.stdin.write("aawwaaddssddwwddddss");
    await shows("The best is 20 too");
    child.stdin.write("q");
    assert.deepEqual(await closed, [0, null]);
    assert.match(screen, /wwnnwweesseenneeeess/);
  } finally {
    child.kill();
  }
});

test("TypeScript knows its types, and a bundle of it runs in a browser", async () => {
  const source = join(folder, "use.ts");
  fs.writeFileSync(
    source,
    `import { solve } from "wend";
     const steps: number | null = (await solve("b.A.@.a", { timeLimit: 5 })).steps;
     document.title = "steps: " + steps;
     // @ts-expect-error
     () => solve("@a", { timeLimit: "long" });`,
  );
  const flags = "--noEmit --strict --module nodenext --target es2022".split(" ");
  execFileSync(join(root, "web/node_modules/.bin/tsc"), [...flags, source], { cwd: folder });
  const { outputFiles } = buildSync({
    entryPoints: [source],
    bundle: true,
    format: "esm",
    write: false,
  });
  const browser = await launch();
  try {
    const page = await browser.newPage();
    await page.addScriptTag({ content: outputFiles[0].text, type: "module" });
    await page.waitForFunction(() => document.title === "steps: 8");
  } finally {
    await browser.close();
  }
});
