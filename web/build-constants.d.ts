// What the build defines above the scripts that run in workers.

/** wasm-bindgen's start-up function, with what the worker's entry point exports. */
declare const wasm_bindgen: {
  (options: { module_or_path: string }): Promise<unknown>;
  greeting(): Uint8Array;
  answer(request: Uint8Array): Uint8Array;
  /** Only the assistant has sentences. */
  learn(sentences: string): void;
};

/** The folder of compiled sentences. */
declare const LOCALES: string;

/** A worker's wasm, relative to its loader. */
declare const WASM_FILE: string;

/** What the service worker keeps. Addresses are relative to the app's root. */
declare const RELEASE: {
  /** A hash of all the files. */
  id: string;
  /** Each file's integrity hash, by its address. The page's address is empty. */
  files: Record<string, string>;
  /** The addresses at which the page is served. */
  routes: string[];
  /** Whether this is a developer's quick build. */
  isDebug: boolean;
};
