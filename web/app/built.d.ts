// tools/build.js supplies these.

/** `Prepared` in types.js, as JSON for `unpack`. */
declare module "#prepared" {
  const prepared: string;
  export default prepared;
}

/** The text of worker.js, with all that it imports. */
declare module "#worker" {
  const script: string;
  export default script;
}

/** The text of relay.js. */
declare module "#relay" {
  const script: string;
  export default script;
}
