// Serves one page to this machine alone: node serve.js FILE PORT
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";

const [file, port] = process.argv.slice(2);
const server = createServer(async (request, response) => {
  const isPage = ["/", "/wend.html"].includes(request.url?.split("?")[0] ?? "");
  const page = isPage ? await readFile(file).catch(() => null) : null;
  response.writeHead(page ? 200 : 404, { "content-type": "text/html; charset=utf-8" });
  response.end(page ?? "Not found");
});
server.on("error", ({ message }) => {
  console.error(`Cannot serve on port ${port}: ${message}. Give another, or open ${file}.`);
  process.exitCode = 2;
});
server.listen(Number(port), "127.0.0.1", () => {
  const { port: given } = /** @type {import("node:net").AddressInfo} */ (server.address());
  console.log(`The app is at http://127.0.0.1:${given}/ (Ctrl-C ends this)`);
});
