// What the page's scripts define for each other.

/** From `downloads.js`: wasm-bindgen's module, and the response with the main wasm. */
declare const downloads: Promise<
  [{ default(options: { module_or_path: Response }): Promise<unknown> }, Response]
>;
