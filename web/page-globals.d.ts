// What the page's scripts define for each other.

/** From `downloads.js`: wasm-bindgen's module and the main wasm, once a language has arrived. */
declare const downloads: Promise<
  [{ default(options: { module_or_path: Response }): Promise<unknown> }, Response, unknown]
>;

/** From `appearance.js`: those of the player's settings that are stored. */
declare const savedSettings: {
  theme?: string;
  accent?: string;
  symbols?: string;
  numpad?: boolean;
  language?: string | null;
  pad_on_left?: boolean;
  digit_first?: boolean;
  expert_tools?: boolean;
  labels?: boolean;
  show_clock?: boolean;
  shade_peers?: boolean;
  highlight_digits?: boolean;
  highlight_notes?: boolean;
};

/** From `read-link.js`: the givens that a query names, with 0 for a blank. */
declare function readLink(query: string): number[] | undefined;

/** From `read-link.js`: whether two cells share a row, a column or a box. */
declare function sees(one: number, other: number): boolean;

/** From `languages.js`. */
declare const languages: {
  /** Settles when the page's language has its first sentences. */
  ready: Promise<void>;
  /** What the page says without the app, by `file.id`. `lang` is their language. */
  words(): Promise<Record<string, string>>;
  teach(assistant: Worker): void;
};
