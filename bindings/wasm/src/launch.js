// Runs the user's solver for `wend test`, as src/platform does for the native program.
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";

/** @import { Cause, Ending, Fault, Launch } from "./types.js" */

/** @type {Record<string, Cause | undefined>} */
const CAUSES = { ETIMEDOUT: "hung", ENOBUFS: "flooded" };
/** @type {Record<string, string | undefined>} */
const REFUSALS = { ENOENT: "No such file or directory", EACCES: "Permission denied" };

/** @type {(wanted: Launch) => Ending | Fault} */
function run({ command: [program, ...words], input, seconds, mostBytes }) {
  const { error, signal, status, stdout, stderr } = spawnSync(program, words, {
    input,
    timeout: Math.ceil(seconds * 1000),
    maxBuffer: mostBytes,
    killSignal: "SIGKILL",
    encoding: "utf8",
  });
  const code = /** @type {NodeJS.ErrnoException | undefined} */ (error)?.code ?? "";
  if (error && !CAUSES[code] && code !== "EPIPE") {
    return { error: `cannot run ${program}: ${REFUSALS[code] ?? code}` };
  }
  const how = signal ? `signal ${os.constants.signals[signal]}, ${signal}` : `exit code ${status}`;
  const cause = CAUSES[code] ?? (status === 0 ? "finished" : "crashed");
  return { cause, how, output: stdout, errors: stderr };
}

/** @type {(wanted: Launch) => Ending | Fault} */
export function launch(wanted) {
  let folder;
  try {
    if (!wanted.command.some((word) => word.includes("{}"))) return run(wanted);
    folder = fs.mkdtempSync(path.join(os.tmpdir(), "wend-"));
    const file = path.join(folder, "maze.txt");
    fs.writeFileSync(file, wanted.input);
    const command = wanted.command.map((word) => word.split("{}").join(file));
    return run({ ...wanted, command, input: "" });
  } catch (/** @type {any} */ error) {
    return { error: `cannot run ${wanted.command[0]}: ${error.message}` };
  } finally {
    if (folder) fs.rmSync(folder, { recursive: true, force: true });
  }
}
