// Makes the app and the npm package from the compiled module. scripts/build-web runs it:
//   node build.js WASM_FOLDER OUTPUT_FOLDER
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { deflateSync } from "node:zlib";
import * as esbuild from "esbuild";
import { prepare } from "./prepare.js";

const MOST_APP_BYTES = 4_000_000;

const root = fileURLToPath(new URL("../..", import.meta.url));
const [wasmFolder, outputFolder] = process.argv.slice(2).map((folder) => path.resolve(folder));
const bindings = path.join(root, "bindings/wasm");
/** @type {(...parts: string[]) => string} */
const read = (...parts) => fs.readFileSync(path.resolve(root, ...parts), "utf8");
const version = /project\(wend VERSION (\S+)/.exec(read("CMakeLists.txt"))?.[1] ?? "";
const wasm = fs.readFileSync(path.join(wasmFolder, "engine.wasm"));
/** @type {(bytes: Buffer | string) => string} */
const pack = (bytes) => deflateSync(bytes, { level: 9 }).toString("base64");
const packed = pack(wasm);

/**
 * @param {string} entry
 * @param {Record<string, unknown>} values what each "#name" exports; null for "./name.js"
 * @param {esbuild.BuildOptions} options
 */
async function bundle(entry, values = {}, options = {}) {
  /** @type {esbuild.Plugin["setup"]} */
  const setup = (build) => {
    build.onResolve({ filter: /^#/ }, ({ path: name }) => {
      if (name === "#loader") return { path: path.join(wasmFolder, "engine.cjs") };
      if (values[name] === null) return { path: `./${name.slice(1)}.js`, external: true };
      return { path: name, namespace: "value" };
    });
    build.onLoad({ filter: /^#/, namespace: "value" }, ({ path: name }) => ({
      contents: `export default ${JSON.stringify(values[name])};`,
    }));
  };
  const { outputFiles, metafile } = await esbuild.build({
    entryPoints: [path.resolve(root, entry)],
    absWorkingDir: root,
    bundle: true,
    minify: true,
    write: false,
    metafile: true,
    plugins: [{ name: "values", setup }],
    ...options,
  });
  return { text: outputFiles?.[0].text ?? "", inputs: Object.keys(metafile?.inputs ?? {}) };
}

/**
 * The licences of wend and of what the module holds, and those of some packages from npm.
 * @param {string[]} packages
 */
function licences(packages) {
  const listed = read(wasmFolder, "licences.txt").trim().split("\n");
  const files = [
    ["wend", "LICENSE"],
    ...listed.map((line) => line.split(/=(.*)/)),
    ...packages.map((name) => {
      const folder = path.join(root, "web/node_modules", name);
      return [
        name,
        path.join(
          folder,
          fs.readdirSync(folder).find((file) => /^LICEN[CS]E/.test(file)) ?? "LICENSE",
        ),
      ];
    }),
  ];
  return files.map(([name, file]) => `==== ${name} ====\n\n${read(file).trim()}\n`).join("\n");
}

/** @param {string} file */
function writeWhole(file, /** @type {string} */ text) {
  fs.writeFileSync(`${file}.part`, text);
  fs.renameSync(`${file}.part`, file);
  console.log(`Wrote ${path.relative(root, file)}: ${Buffer.byteLength(text)} bytes`);
}

/** @param {string} name */
function icon(name) {
  const drawing = /<svg[^>]*>(.*)<\/svg>/s.exec(
    read(`web/node_modules/lucide-static/icons/${name}.svg`),
  );
  return `<svg viewBox="0 0 24 24" aria-hidden="true">${drawing?.[1].replace(/\n\s*/g, "")}</svg>`;
}

async function buildApp() {
  const engineFile = path.join(wasmFolder, "engine.mjs");
  const engine = await bundle("bindings/wasm/src/engine.js", {}, { format: "esm" });
  fs.writeFileSync(engineFile, engine.text);
  const prepared = await prepare(await import(pathToFileURL(engineFile).href), wasm);
  const worker = await bundle("web/app/worker.js");
  const relay = await bundle("web/app/relay.js");
  const main = await bundle("web/app/main.js", {
    "#worker": worker.text,
    "#relay": relay.text,
    "#prepared": pack(JSON.stringify(prepared)),
  });
  const packages = main.inputs.flatMap(
    (file) => /node_modules\/((@[^/]+\/)?[^/]+)/.exec(file)?.[1] ?? [],
  );
  const script = main.text.replaceAll("<!--", "\\x3C!--"); // esbuild has seen to "</script"
  const logo = read("web/app/logo.svg").trim();
  /** @type {Record<string, string>} */
  const slots = {
    script,
    hash: `sha256-${createHash("sha256").update(script).digest("base64")}`,
    style: (await bundle("web/app/app.css")).text,
    stage: read("web/stage.html"),
    panels: read("web/panels.html"),
    logo,
    favicon: `data:image/svg+xml,${encodeURIComponent(logo)}`,
    licences: licences([...new Set(packages), "lucide-static"]).replace(
      /[&<]/g,
      (sign) => `&#${sign.charCodeAt(0)};`,
    ),
    module: packed,
    version,
  };
  const page = read("web/app/index.html").replace(/{{(icon:)?([\w-]+)}}/g, (_, isIcon, name) =>
    isIcon ? icon(name) : slots[name],
  );
  if (Buffer.byteLength(page) > MOST_APP_BYTES) {
    throw new Error(`the app has ${Buffer.byteLength(page)} bytes; the limit is ${MOST_APP_BYTES}`);
  }
  writeWhole(path.join(outputFolder, "wend.html"), page);
}

async function buildPackage() {
  const folder = path.join(wasmFolder, "package");
  /** @type {(name: string) => Promise<string>} */
  const moduleOf = async (name) => {
    /** @type {esbuild.BuildOptions} */
    const options = { format: "esm", minify: false, external: ["node:*"] };
    return (await bundle(path.join(bindings, "src", name), { "#packed": null }, options)).text;
  };
  const files = {
    "package.json": JSON.stringify(
      { ...JSON.parse(read(bindings, "package.json")), version },
      null,
      2,
    ),
    "index.js": await moduleOf("index.js"),
    "program.js": await moduleOf("program.js"),
    "packed.js": `export default "${packed}";\n`,
    "wend.d.ts": read(bindings, "src/wend.d.ts"),
    "README.md": read("docs/npm.md").replace(/\[([^\]]+)\]\([\w-]+\.md[^)]*\)/g, "$1"),
    LICENSE: licences([]),
  };
  fs.rmSync(folder, { recursive: true, force: true });
  fs.mkdirSync(folder);
  for (const [name, text] of Object.entries(files)) {
    fs.writeFileSync(path.join(folder, name), text, {
      mode: name === "program.js" ? 0o755 : 0o644,
    });
  }
  execFileSync("npm", ["pack", "--silent", "--pack-destination", outputFolder], { cwd: folder });
  console.log(`Wrote ${path.relative(root, outputFolder)}/wend-${version}.tgz`);
}

fs.mkdirSync(outputFolder, { recursive: true });
await buildApp();
await buildPackage();
