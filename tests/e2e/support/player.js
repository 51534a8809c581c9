// A player who knows the solution, and what their taps should have done. They owe nothing to the
// app's code. Their marks are wrong digits, so a tap that is lost or misread costs a life.

import { allNotes, blanks, PEERS, solve } from "./game.js";

const ERASE = "Erase";
/** Each mode, with the list of `readBoard` that it writes in. */
const MODES = { Digit: "digits", Centre: "notes", Corner: "corners", Colour: "colours" };

/** A tap on a cell's number or a button's name. `mayDouble` if a second one would mean no more. */
const tap = (on, mayDouble) => ({ on, mayDouble });

const toggled = (marks, digit) =>
  [..."123456789"].filter((it) => marks.includes(it) !== (it === digit)).join("");

export class Player {
  #past = [];
  #selected;
  #tool;
  #mode = "Digit";

  constructor(givens, settings, random) {
    Object.assign(this, { givens, settings, random, solution: solve(givens) });
    const none = () => Array(81).fill("");
    const notes = settings.all_notes ? allNotes(givens) : none();
    this.cells = { digits: [...givens], notes, corners: none(), colours: none() };
  }

  /** What `readBoard` should find. */
  board() {
    const { digits, colours } = this.cells;
    return {
      ...this.cells,
      digits: digits.join(""),
      colours: colours.map((it) => it || "."),
      red: [],
    };
  }

  /** Decides on a move, and returns the taps that make it. It never fills the last three cells. */
  move() {
    const empty = blanks(this.cells.digits);
    const entered = blanks(this.givens).filter((index) => !empty.includes(index));
    const kind = this.random(10);
    if (kind === 0 && this.#past.length > 0) return this.#undo();
    if ((kind === 1 && entered.length > 0) || empty.length <= 3)
      return this.#erase(this.#pick(entered));
    if (kind >= 6) return this.#enter(this.#pick(empty));
    const modes = this.settings.expert_tools ? ["Centre", "Corner", "Colour"] : ["Centre"];
    return this.#mark(this.#pick(modes), this.#pick(empty));
  }

  #enter(index) {
    const digit = this.solution[index];
    const taps = this.#use("Digit", digit, index);
    const { digits, notes, corners } = this.cells;
    [digits[index], notes[index], corners[index]] = [digit, "", ""];
    for (const peer of this.settings.tidy_notes ? PEERS[index] : []) {
      for (const marks of [notes, corners]) marks[peer] = marks[peer].replace(digit, "");
    }
    return taps;
  }

  #mark(mode, index) {
    const keys = mode === "Colour" ? "123456" : "123456789";
    const digit = this.#pick([...keys].filter((it) => it !== this.solution[index]));
    const taps = this.#use(mode, digit, index);
    const marks = this.cells[MODES[mode]];
    marks[index] = toggled(marks[index], digit);
    return taps;
  }

  #erase(index) {
    const taps = this.#use("Digit", ERASE, index);
    this.cells.digits[index] = ".";
    return taps;
  }

  #undo() {
    [this.#selected, this.cells] = this.#past.pop();
    return [tap("Undo", false)];
  }

  #switchTo(mode) {
    if (this.#mode === mode) return [];
    if ([this.#mode, mode].includes("Colour")) this.#tool = undefined;
    this.#mode = mode;
    return [tap(this.settings.expert_tools ? mode : "Notes", true)];
  }

  /** The taps that use `key` on a cell. It remembers the board as it was, for Undo. */
  #use(mode, key, index) {
    const { digit_first, quick_ending, expert_tools } = this.settings;
    const { digits, notes, colours } = this.cells;
    // A mark that is written twice is gone again, and a second Erase takes the cell's colours.
    const mayDouble = mode === "Digit" && !(key === ERASE && colours[index]);
    // With these settings, a double tap on such a cell asks for something.
    const asksMore =
      (quick_ending && mode === "Digit" && notes[index].length === 1) ||
      (expert_tools && (digits[index] !== "." || colours[index] !== ""));
    const taps = this.#switchTo(mode);
    if (digit_first) taps.push(this.#tool !== key && tap(key, true), tap(index, mayDouble));
    else taps.push(this.#selected !== index && tap(index, !asksMore), tap(key, mayDouble));
    [this.#tool, this.#selected] = [key, index];
    this.#past.push([index, structuredClone(this.cells)]);
    return taps.filter(Boolean);
  }

  #pick(list) {
    return list[this.random(list.length)];
  }
}
