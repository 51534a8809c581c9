// What taps on the board and the pad should do, with unlimited mistakes and notes left untidied.
// It owes nothing to the app's code.

import { candidates } from "./game.js";

const ERASER = "eraser";

export class Model {
  /** How many moves have been made. */
  moves = 0;
  #cells;
  #past = [];
  #selected = null;
  #tool = null;
  #isNoting = false;
  /** Whether the player selected the cell, and has not yet written in it. */
  #isAimed = false;

  constructor(givens, digitFirst) {
    this.givens = givens;
    this.digitFirst = digitFirst;
    this.#cells = [...givens].map((digit) => ({ digit, notes: "" }));
  }

  /** What `readBoard` should find. */
  board() {
    return {
      digits: this.#digits(),
      notes: this.#cells.map(({ notes }) => notes),
      selected: this.#selected === null ? [] : [this.#selected],
    };
  }

  tap(index) {
    const usesTool = this.digitFirst && this.#tool;
    this.#selected = !usesTool && this.#selected === index ? null : index;
    this.#isAimed = true;
    if (!usesTool) this.#tool = null;
    else if (this.#tool === ERASER) this.#clear();
    else if (this.#cells[index].digit === ".") this.#write(this.#tool);
  }

  press(digit) {
    if (this.digitFirst || this.#selected === null) this.#choose(digit);
    else this.#write(digit);
  }

  notes() {
    this.#isNoting = !this.#isNoting;
  }

  erase() {
    if (this.digitFirst && (this.#selected === null || !this.#isAimed || this.#tool === ERASER)) {
      this.#choose(ERASER);
    } else if (this.#selected !== null) {
      if (this.digitFirst) this.#tool = ERASER;
      this.#clear();
    }
  }

  undo() {
    if (this.#past.length === 0) return;
    const { index, before } = this.#past.pop();
    this.#cells[index] = before;
    this.#selected = index;
    this.#isAimed = false;
    if (!this.digitFirst) this.#tool = null;
  }

  #choose(tool) {
    this.#tool = this.#tool === tool ? null : tool;
    this.#selected = null;
  }

  #write(digit) {
    const cell = this.#cells[this.#selected];
    if (!this.#isNoting) {
      const isMistake = !candidates(this.#digits(), this.#selected).includes(digit);
      if (cell.digit !== digit) this.#change({ digit, notes: "" }, isMistake);
    } else if (cell.digit === ".") {
      const has = (note) => cell.notes.includes(note) !== (note === digit);
      this.#change({ digit: ".", notes: [..."123456789"].filter(has).join("") });
    }
  }

  /** Erasing a mistake at once brings back the notes that it covered. */
  #clear() {
    const { digit, notes } = this.#cells[this.#selected];
    if (digit === "." && !notes) return;
    const isSlip = ({ index, isMistake }) => isMistake && index === this.#selected;
    const slips = this.#past.slice(this.#past.findLastIndex((move) => !isSlip(move)) + 1);
    this.#change({ digit: ".", notes: slips[0]?.before.notes ?? "" });
  }

  #change(cell, isMistake = false) {
    const index = this.#selected;
    if (this.givens[index] !== ".") return;
    this.#past.push({ index, before: this.#cells[index], isMistake });
    this.#cells[index] = cell;
    this.#isAimed = isMistake;
    this.moves += 1;
  }

  #digits() {
    return this.#cells.map(({ digit }) => digit).join("");
  }
}
