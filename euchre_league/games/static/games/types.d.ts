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
  auction?: unknown[];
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

export interface Player {
  id: string;
  name: string;
}

/** As the API gives it. */
export interface Game {
  id: string;
  /** With the offset of the league's time zone. */
  played_at: string;
  players: Player[];
  rules: Record<string, any>;
  status: string;
  scores: number[];
  results: string[] | null;
  first_dealer: number | null;
  next_dealer: number | null;
  start: number[];
  time_called: boolean;
  no_ties: boolean;
  final: number[] | null;
  hands: (Row & { id: string; scores: number[] })[];
}

export interface Refusal {
  status: number;
  code: string;
  /** The phone's own questions have none, and are worded by their code. */
  detail?: string;
  field?: string;
  /** The id of the game that took this one's place. */
  moved_to?: string;
  /** Of the game that it is about. */
  etag?: string;
}

/** A hand as the phone showed it, with who sat where. */
export interface Version {
  id: string;
  hand: Hand;
  players: Player[];
}

/** Something done at the table that the server has yet to confirm. */
export interface Change {
  /** Also the id of the hand that it records. */
  key: string;
  verb: "record" | "remove" | "dealer" | "call-time" | "abandon" | "resume";
  words: string;
  /** For a choice of dealer, only that. */
  hand?: Hand;
  points?: number[];
  /** What the phone showed: the seating, the dealer, and the id of the hand before, or "". */
  players?: Player[];
  dealer?: number | null;
  after?: string;
  /** What it removes or corrects, in each form that the server may hold. */
  undoes?: Version[];
  /** It was meant for a game that this one replaced, and nobody has yet taken it over. */
  moved?: boolean;
  /** Once tried, it may have arrived. */
  tried?: boolean;
  /** The ETag of the game about which a person said to go ahead. */
  confirmed?: string;
  refusal?: Refusal;
}

/** All that this phone keeps of one game. */
export interface LocalGame {
  id: string;
  game: Game;
  etag: string;
  /** For its card: the league's name, or a quick game's variant. */
  title?: string;
  waiting: Change[];
  undone: { number: number; hand: Hand; points: number[]; players: Player[] }[];
  /** For the id of a hand that is not stored under it, the id of the one that stands for it. */
  aliases: Record<string, string>;
  scoredHere?: boolean;
  seenAt: number;
}

export interface Line {
  id: string;
  hand: Hand;
  points: number[];
  result?: string;
  /** The key of its change, until it is saved. */
  waiting?: string;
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
export interface Preferences {
  trump?: boolean;
  tricks?: boolean;
}
