// Runs a worker's wasm. The build puts wasm-bindgen's script and its constants above this.

/** @type {Promise<unknown>} Messages are taken in order, each when the one before it is done. */
let queue = Promise.resolve();

/** @param {() => unknown} work */
const enqueue = (work) => {
  queue = queue.then(work);
  // The page hears of an uncaught error at once, but never of a rejected promise.
  queue.catch(reportError);
};

/** @type {Set<string>} */
const learnt = new Set();

/** @param {string} language */
const downloadSentences = async (language) => {
  const text = await (await fetch(`${LOCALES}/${language}/assistant.txt`)).text();
  if (!text.startsWith(language)) throw new Error("Failed to load the sentences");
  return text;
};

enqueue(async () => {
  await wasm_bindgen({ module_or_path: WASM_FILE });
  postMessage(wasm_bindgen.greeting());
});

/** @param {MessageEvent<Uint8Array | string>} message A request, or the language of those to come. */
self.onmessage = ({ data }) => {
  if (typeof data !== "string") {
    enqueue(() => {
      const answer = wasm_bindgen.answer(data);
      // The page would stop while it copied a large one.
      postMessage(answer, { transfer: [answer.buffer] });
    });
  } else if (!learnt.has(data)) {
    learnt.add(data);
    const sentences = downloadSentences(data);
    enqueue(async () => wasm_bindgen.learn(await sentences));
  }
};
