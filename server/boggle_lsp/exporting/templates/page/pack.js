// A page's puzzles as a whole: which are open, which comes first, and the streak.
// Dates are text such as 2027-03-01, which is in the calendar's order and knows no time zone.

function localDate() {
  const now = new Date();
  return new Date(now - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

class Pack {
  constructor(puzzles) {
    this.puzzles = puzzles;
    this.dates = [...new Set(puzzles.map(({ date }) => date).filter(Boolean))].sort();
    this.today = localDate();
    /** How each puzzle stands. It is kept, so that a move need not read every stored game. */
    this.standings = new Map();
    for (const puzzle of puzzles) this.note(puzzle, loadProgress(puzzle));
  }

  get isDaily() {
    return this.dates.length > 0;
  }

  /** Takes note of a puzzle's progress. Release 0.2.0 stored only the `ending`. */
  note(puzzle, progress) {
    this.standings.set(puzzle.id, {
      isSolved: progress.isSolved === true || progress.ending === "solved",
      isBegun: isBegun(progress) || progress.usedSeconds > 0,
      solvedOn: listOrEmpty(progress.solvedOn),
    });
  }

  standingOf(puzzle) {
    return this.standings.get(puzzle.id);
  }

  isOpen(puzzle) {
    return Boolean(puzzle) && (!puzzle.date || puzzle.date <= this.today);
  }

  /** The latest date that has come, if any. */
  get newestDate() {
    return this.dates.findLast((date) => date <= this.today);
  }

  /** The first date that is still to come, if any. */
  get nextDate() {
    return this.dates.find((date) => date > this.today);
  }

  /** The puzzle that the page opens on: of the newest date, or else of none, the first unsolved. */
  get first() {
    const newest = this.newestDate ?? null;
    const choices = this.puzzles.filter(({ date }) => date === newest);
    return choices.find((puzzle) => !this.standingOf(puzzle).isSolved) ?? choices[0];
  }

  /** Returns the next open puzzle, if any. */
  after(puzzle) {
    return this.puzzles.slice(puzzle.number).find((other) => this.isOpen(other));
  }

  /** How many dates in a row were solved in time. One that still can be does not break the row. */
  get streak() {
    let streak = 0;
    for (let at = this.dates.indexOf(this.newestDate); at >= 0; at--) {
      const [date, next] = this.dates.slice(at, at + 2);
      // A puzzle is in time until the next one opens. The last of all has only its own day.
      const isInTime = (day) => day === date || (day > date && day < next);
      const ofDate = this.puzzles.filter((puzzle) => puzzle.date === date);
      if (ofDate.some((puzzle) => this.standingOf(puzzle).solvedOn.some(isInTime))) streak++;
      else if (!isInTime(this.today)) break;
    }
    return streak;
  }
}
