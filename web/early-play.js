/** @typedef {{ cell: number, digit: number, isNote: boolean }} Mark */

/**
 * What the player writes on a linked puzzle before the app arrives. It judges nothing:
 * `src/controller/rules/early_play.rs` makes moves of it.
 */
// biome-ignore lint/correctness/noUnusedVariables: `skeleton.js` is part of the same script.
class EarlyPlay {
  /** @type {Mark[][]} What was written after each change, for Undo and Redo. */
  states = [[]];
  present = 0;
  /** @type {number | undefined} */
  selected;
  /** @type {number | undefined} The key that is pressed in, with 0 for Erase. */
  tool;
  isNoting = false;
  wantsAllNotes = false;
  /** @type {number | undefined} */
  firstChangeAt;

  /** @param {number[]} givens With 0 for a blank. */
  constructor(givens) {
    this.givens = givens;
  }

  /** @param {number} cell */
  digitIn(cell) {
    const entry = this.states[this.present].find((it) => it.cell === cell && !it.isNote);
    return this.givens[cell] || (entry?.digit ?? 0);
  }

  /** @param {number} cell */
  notesIn(cell) {
    const notes = this.states[this.present].filter((it) => it.cell === cell && it.isNote);
    return notes.map(({ digit }) => digit).sort();
  }

  /** @param {number | undefined} cell */
  select(cell) {
    this.selected = cell;
    if (!savedSettings.digit_first || cell === undefined) this.tool = undefined;
  }

  useTool() {
    const { tool, selected } = this;
    if (!savedSettings.digit_first || tool === undefined || selected === undefined) return;
    if (tool === 0 || !this.digitIn(selected)) this.write(tool, this.isNoting);
  }

  /**
   * Follows a key, by its name on a keyboard, and returns whether it knows that key.
   * @param {string} key
   * @param {boolean} hasShift
   */
  press(key, hasShift) {
    if (/^[1-9]$/.test(key) && hasShift) this.write(Number(key), true);
    else if (/^\d$/.test(key)) this.pressDigit(Number(key));
    else if (key === "Backspace" || key === "Delete") this.write(0, false);
    else if (key === "Enter") this.useTool();
    else if (key === "Escape") this.select(undefined);
    else if (key === "w" || key === "ArrowUp") this.move(-1, 0);
    else if (key === "s" || key === "ArrowDown") this.move(1, 0);
    else if (key === "a" || key === "ArrowLeft") this.move(0, -1);
    else if (key === "d" || key === "ArrowRight") this.move(0, 1);
    else if (key === "e") this.goToEmpty(hasShift ? -1 : 1);
    else if (key === "n") this.isNoting = !this.isNoting;
    else if (key === "f") this.wantsAllNotes = true;
    else if (key === "z") this.travel(-1);
    else if (key === "y") this.travel(1);
    else return false;
    return true;
  }

  /** What `src/app/platform/skeleton.rs` reads. */
  forApp() {
    const { givens, states, present, selected, tool, isNoting, firstChangeAt } = this;
    const marks = states[present].flatMap((it) => [it.cell, it.digit, Number(it.isNote)]);
    const millis = firstChangeAt === undefined ? 0 : performance.now() - firstChangeAt;
    return { givens: givens.join(""), marks, selected, tool, isNoting, millis };
  }

  /** @param {number} digit */
  pressDigit(digit) {
    const hasPlace = this.selected !== undefined && !this.givens[this.selected];
    if (savedSettings.digit_first) [this.tool, this.selected] = [digit, undefined];
    else if (hasPlace) this.write(digit, this.isNoting);
    else if (digit) this.tool = this.tool === digit ? undefined : digit;
  }

  /**
   * @param {number} digit For the selected cell. 0 erases it.
   * @param {boolean} isNote
   */
  write(digit, isNote) {
    const cell = this.selected;
    if (cell === undefined || this.givens[cell] || (digit && isNote && this.digitIn(cell))) return;
    const takesOut = digit === 0 || (isNote && this.notesIn(cell).includes(digit));
    const kept = this.states[this.present].filter(
      (it) => it.cell !== cell || (digit && isNote && it.digit !== digit),
    );
    this.present += 1;
    this.states.splice(
      this.present,
      Infinity,
      takesOut ? kept : [...kept, { cell, digit, isNote }],
    );
    this.firstChangeAt ??= performance.now();
  }

  /** @param {number} step 1 for Redo, and -1 for Undo. */
  travel(step) {
    const [from, to] = [this.states[this.present], this.states[this.present + step]];
    if (!to) return;
    this.present += step;
    const changed = [...from, ...to].find((mark) => from.includes(mark) !== to.includes(mark));
    if (changed) this.select(changed.cell);
  }

  /**
   * @param {number} down
   * @param {number} right
   */
  move(down, right) {
    const from = this.selected;
    if (from === undefined) return this.select(0);
    this.select(((Math.floor(from / 9) + down + 9) % 9) * 9 + ((from + right + 9) % 9));
  }

  /** @param {number} direction */
  goToEmpty(direction) {
    const cells = this.givens.map((_, step) => ((this.selected ?? 0) + 81 + direction * step) % 81);
    this.select(cells.find((it) => it !== this.selected && !this.digitIn(it)) ?? this.selected);
  }
}
