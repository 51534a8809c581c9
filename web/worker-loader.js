// Starts a worker's wasm. The build puts wasm-bindgen's script and `WASM_FILE` above this.

wasm_bindgen({ module_or_path: WASM_FILE }).catch((/** @type {unknown} */ error) => {
  // The page hears of an uncaught error at once, but never of a rejected promise.
  setTimeout(() => {
    throw error;
  });
});
