// Stands between the page and worker.js, so that Stop can reach a search.
//
// A worker that is searching hears no messages, and a page opened from disk can share no memory
// with it. So each command comes with the address of an empty blob, which the worker reads ten
// times a second, and a stop revokes that address. The page cannot do this itself, since from a
// disk its blobs are of another origin than its workers.

/** @param {string} text */
function addressOf(text) {
  return URL.createObjectURL(new Blob([text], { type: "text/javascript" }));
}

const probe = addressOf(";");
let token = "";
/** @type {Worker | undefined} */
let worker;

self.onmessage = ({ data: { script, module, request } }) => {
  URL.revokeObjectURL(token);
  if (!request) return;
  if (!worker) {
    worker = new Worker(addressOf(script));
    postMessage({ isUp: true });
  }
  worker.onmessage = ({ data }) => postMessage(data);
  worker.onerror = ({ message }) => postMessage({ crash: message ?? "its worker did not start" });
  token = addressOf(";");
  worker.postMessage({ module, probe, request, token });
};
self.onmessageerror = () => postMessage({ crash: "its worker was not given the module" });
