// The shapes that the scripts share. Only the type checker reads this file.

/** As the API takes it. */
export interface Hand {
  id?: string;
  number?: number;
  kind?: string;
  dealer?: number | null;
  dealer_override?: boolean;
  maker?: number;
  alone?: boolean;
  stuck?: boolean;
  lone_defender?: number;
  trump?: string;
  round?: number;
  bid?: number;
  tricks?: number;
  result?: string;
  tricks_by_seat?: number[];
  farmer?: { seat: number };
  reason?: string;
  offender?: number;
  points?: number[];
}

/** One way for a hand to go, with what it scores. */
export interface Row extends Hand {
  points: number[];
}

/** See menu.py. */
export interface Menu {
  seats: number;
  sides: number;
  played: Row[];
  penalties: Row[];
  passes: boolean;
  redeals: string[];
  trumps: string[];
  calls: Hand[][];
  farmers: number[][];
  results: boolean;
}

/** As the API gives it. */
export interface Game {
  id: string;
  /** With the offset of the league's time zone. */
  played_at: string;
  players: { name: string }[];
  rules: Record<string, any>;
  status: string;
  scores: number[];
  results: string[] | null;
  first_dealer: number | null;
  start: number[];
  time_called: boolean;
  no_ties: boolean;
  final: number[] | null;
  hands: (Row & { id: string; scores: number[] })[];
}

export interface Refusal {
  status: number;
  code: string;
  detail: string;
  field?: string;
}

/** Something done at the table that the server has yet to confirm. */
export interface Deed {
  key: string;
  verb: "record" | "correct" | "remove" | "call-time" | "abandon" | "resume";
  words: string;
  /** The id of the hand that it is about. */
  target?: string;
  hand?: Hand;
  points?: number[];
  /** Once tried, it may have arrived. */
  tried?: boolean;
  confirmed?: boolean;
  refusal?: Refusal;
}

/** All that this phone keeps of one game. */
export interface Kept {
  id: string;
  game: Game;
  etag: string;
  /** For its card: the league's name, or a quick game's variant. */
  title?: string;
  waiting: Deed[];
  undone: { number: number; hand: Hand; points: number[] }[];
  /** A dealer chosen for the hand of that number. */
  dealer?: { number: number; seat: number };
  scoredHere?: boolean;
  seenAt: number;
}

export interface Line {
  id: string;
  hand: Hand;
  points: number[];
  result?: string;
  waiting: boolean;
}

/** The game as this phone shows it: what is saved, and then what waits. */
export interface Table {
  game: Game;
  menu: Menu;
  lines: Line[];
  scores: number[];
  dealer: number | null;
  /** Who would deal, had nobody been chosen. */
  inTurn: number | null;
  scored: number;
  results: string[] | null;
  stopped: "call-time" | "abandon" | null;
  playing: boolean;
}

/** A hand part of the way through its taps. */
export interface Draft extends Hand {
  screen?: string;
}

/** What a table wants asked on every hand. */
export interface Habits {
  trump?: boolean;
  tricks?: boolean;
}
