// Finding things by name in any language, and a pseudo-language in which English stands out.

import { readdirSync, readFileSync } from "node:fs";

const LOCALES = new URL("../../../locales/", import.meta.url);

/** The tags, with English first. */
export const LANGUAGES = [...new Set(["en", ...readdirSync(LOCALES)])];

/** A message of one line, such as `dialogs.play`, as its file has it. */
export function message(tag, key) {
  const [file, id] = key.split(".");
  const source = readFileSync(new URL(`${tag}/${file}.ftl`, LOCALES), "utf8");
  return source.match(new RegExp(`^${id} = (.+)$`, "m"))[1];
}

/** Matches a name that is this message in any language, with the pattern `rest` after it. */
export function named(key, rest = "$") {
  const texts = [...LANGUAGES.map((tag) => message(tag, key)), widened(message("en", key))];
  const pattern = (text) => text.replace(/\{.*?\}|[.*+?()[\]]/g, ".");
  return new RegExp(`^(${texts.map(pattern).join("|")})${rest}`);
}

/** Sets the browser's list of languages. */
export const prefer = (page, value) =>
  page.addInitScript((value) => Object.defineProperty(navigator, "languages", { value }), value);

export const chooseLanguage = (page, tag) => page.locator(".language select").selectOption(tag);

const widened = (text) =>
  text.replace(/[a-z]/gi, (letter) => String.fromCharCode(letter.charCodeAt(0) + 0xfee0));

// The marks of `src/i18n/format.rs`.
const [FILE_END, BETWEEN_MESSAGES, OPEN, FIELD, CLOSE] = ["\x1c", "\x1e", "\x02", "\x1f", "\x03"];

/** Whether this field of an instruction is text, and not a name or a key. */
const isText = ({ letter, field }) =>
  ({ c: field === 1, j: field > 2, s: field > 2 && field % 2 === 1 })[letter];

/** A compiled message, with full-width letters in its text. */
function widenedPattern(pattern) {
  const open = [];
  const each = (character, at) => {
    if (character === OPEN) open.push({ letter: pattern[at + 1], field: 0 });
    else if (character === CLOSE) open.pop();
    else if (character === FIELD) open.at(-1).field += 1;
    return open.length === 0 || isText(open.at(-1)) ? widened(character) : character;
  };
  return pattern.split("").map(each).join("");
}

/** Serves English with no ASCII letter. Its dates and lists are Greek, whose plurals are the same. */
export function speakPseudoLanguage(context) {
  const widenedFile = (file) => {
    const [tag, , name, ...patterns] = file.split(BETWEEN_MESSAGES);
    return name ? [tag, "el", name, ...patterns.map(widenedPattern)].join(BETWEEN_MESSAGES) : file;
  };
  return context.route(/\/locales-\w+\/en\//, async (route) => {
    const files = (await (await route.fetch()).text()).split(FILE_END);
    await route.fulfill({ body: files.map(widenedFile).join(FILE_END) });
  });
}
