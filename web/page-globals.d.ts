// What the page's scripts define for each other.

/** From `downloads.js`: wasm-bindgen's module and the main wasm, once a language has arrived. */
declare const downloads: Promise<
  [{ default(options: { module_or_path: Response }): Promise<unknown> }, Response, unknown]
>;

/** From `appearance.js`: the language that the player has chosen, if any. */
declare const savedLanguage: string | null | undefined;

/** From `languages.js`. */
declare const languages: {
  /** Settles when the page's language has its first sentences. */
  ready: Promise<void>;
  teach(assistant: Worker): void;
};
