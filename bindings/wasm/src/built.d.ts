// The build supplies these.

/** The script by which emscripten starts the module. */
declare module "#loader" {
  export default function load(settings: object): Promise<import("./types.js").Engine>;
}

/** The module, deflated and in base64, so that no bundler needs to know of a second file. */
declare module "#packed" {
  const packed: string;
  export default packed;
}
