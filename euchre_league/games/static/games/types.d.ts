// The shapes that the scripts share. Only the type checker reads this file.

/** A hand, as the API takes it. */
export interface Hand {
  id?: string;
  number?: number;
  kind?: string;
  dealer?: number | null;
  dealer_override?: boolean;
  maker?: number;
  partner?: number;
  call?: string;
  conceded?: boolean;
  alone?: boolean;
  stuck?: boolean;
  lone_defender?: number;
  trump?: string;
  upcard?: string;
  round?: number;
  bid?: number;
  tricks?: number;
  result?: string;
  tricks_by_seat?: number[];
  /** With null for a side that dropped out. */
  tricks_by_side?: (number | null)[];
  note?: string;
  farmer?: { seat: number };
  auction?: unknown[];
  reason?: string;
  offender?: number;
  points?: number[];
}

/** A side's part in a hand, by the field that names one of its seats. */
export type Role = "maker" | "partner" | "lone_defender";

/** Points by role, with "offender" for a side that reneged and has none, and "others" for the rest. */
export interface Score {
  result: string | null;
  points: Record<string, number>;
}

/** One thing that the makers may play for, with what it scores. */
export interface Contract {
  /** The fields that say so: a bid or a special call, alone, conceded. */
  hand: Hand;
  /** The seats that such a hand names. */
  roles: Role[];
  /** It counts as a loner. */
  alone?: boolean;
  /** By the makers' tricks, with null where that count is refused. With no maker, only index 0. */
  results: (string | null)[];
  /** By role, then by the makers' tricks. A list is by the side's own tricks. */
  points: Record<string, (number | number[] | null)[]>;
  /** The points of a side that drops out, if one may. */
  dropped?: number;
  /** For a hand that needs no tricks, as when it is conceded. */
  without_tricks?: Score;
  /** The results that a hand may give in place of its tricks. */
  by_result: string[];
  /** By the role of the side that reneged. */
  reneges: Record<string, Score>;
  /** An index into the entry's `bidding`. */
  bidding: number;
}

/** A legal mix of details. A turn is how far left of the dealer the maker sits, or null if unknown. */
export interface Bidding extends Pick<Hand, "round" | "upcard" | "stuck"> {
  turns: (number | null)[];
  trumps: string[];
}

/** All that the phone knows of a table's rules. scoring/entry.py makes it. */
export interface Entry {
  seats: number;
  sides: number;
  tricks: number;
  steps: string[];
  /** The field that takes each side's tricks. */
  by_side: "tricks_by_side" | "tricks_by_seat" | null;
  ending: {
    target: number | null;
    hands: number | null;
    win_by: number;
    low_wins: boolean;
    lose_at: number | null;
    makers_win_if_out: boolean;
    must_win_hand: boolean;
  };
  /** For each legal kind of hand: how many seats the deal moves, and whether it is one of `hands`. */
  kinds: Record<string, { deal: number; scored: boolean }>;
  redeals: string[];
  /** Who may be the farmer, by the dealer's seat. The last is for an unknown dealer. */
  farmers: number[][];
  /** The most points that an adjustment may have, and its longest note. */
  limits: { points: number; note: number };
  /** Set for a key that may not adjust the score. */
  no_adjusting?: boolean;
  bidding: Bidding[][];
  contracts: Contract[];
}

export interface Player {
  id: string;
  name: string;
}

/** A game, as the API gives it. */
export interface Game {
  id: string;
  /** Its league's slug. */
  league: string | null;
  variant: string;
  rules: object;
  rematch?: string | null;
  /** Only in the answer to a quick game's start. It is never kept. */
  scorekeeper_key?: string | null;
  /** With the offset of the league's time zone. */
  played_at: string;
  /** Those who started. */
  players: Player[];
  /** A game stored by the first release lacks these two. */
  substitutions?: { seat: number; from_hand: number; player: Player }[];
  unchecked?: boolean;
  status: string;
  /** Null if only the winner is known. */
  scores: number[] | null;
  results: string[] | null;
  first_dealer: number | null;
  next_dealer: number | null;
  start: number[];
  time_called: boolean;
  no_ties: boolean;
  final: number[] | null;
  hands: (Hand & { id: string; points: number[] })[];
}

export interface Refusal {
  status: number;
  code: string;
  /** The phone's own questions have none, and are worded by their code. */
  detail?: string;
  field?: string;
  /** The id of the game that took this one's place. */
  moved_to?: string;
  /** The rematch that another phone started first. */
  theirs?: Game;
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
  verb: "start" | "seats" | "record" | "remove" | "dealer" | "call-time" | "abandon" | "resume";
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
  /** It corrects, removes or inserts a hand that others follow. */
  fromSheet?: boolean;
  inserts?: boolean;
  /** The new seating, and the name that each seat has when it has none. */
  seated?: Player[];
  blank?: string[];
  /** For a start: the id of the game whose rematch this is, and a quick game's secret and time zone. */
  previous?: string;
  secret?: string;
  zone?: string;
  /** Whose seats a person chose, for one game with the rematch of another phone. */
  choice?: "ours" | "theirs" | "same";
  /** It was meant for a game that this one replaced, and nobody has yet taken it over. */
  moved?: boolean;
  /** Once tried, it may have arrived. */
  tried?: boolean;
  /** The ETag of the game about which a person said to go ahead. */
  confirmed?: string;
  refusal?: Refusal;
}

/** A table's rules, as games/kit.py gives them. */
export interface Rules {
  /** The variant's title. */
  name: string;
  variant: string;
  rules: object;
  start: number[];
  entry: Entry;
  sentences: string[];
  words: Record<string, string>;
}

export interface Link {
  name: string;
  /** Empty if this phone may not open it. */
  url: string;
}

/** What a game's page needs besides the game. */
export interface Setup extends Rules {
  title: string;
  canScore: boolean;
  mayRematch: boolean;
  /** The phone's key opens this game, and not its league. */
  narrow?: boolean;
  league?: Link & { slug: string };
  /** Its round or match, and where that leads once the game is over. */
  origin?: Link;
  next?: Link;
}

/** A game on offer. */
export interface Choice extends Rules {
  key: string;
  label: string;
  summary: string;
}

export interface League extends Link {
  slug: string;
  /** The usual one first. */
  games: Choice[];
  /** The most recent first. */
  players: Player[];
}

export interface Kit {
  mayPlay: boolean;
  games: Choice[];
  leagues: League[];
}

/** What an address asks for. */
export interface Route {
  address: string;
  screen?: string;
  game?: string;
  hand?: string;
  league?: string;
  wanted?: { key?: string; seats?: number; names?: string[] };
  /** It asks for a quick game to be started, and not only offered. */
  atOnce?: boolean;
}

/** A game of the evening. */
export interface PastGame {
  id: string;
  etag: string;
  played_at: string;
  /** Who sat at the end, and who gets each seat's result. */
  players: Player[];
  credited: Player[];
  results: string[] | null;
}

/** All that this phone keeps of one game. */
export interface LocalGame {
  id: string;
  game: Game;
  etag: string;
  /** For its card: the league's name, or a quick game's variant. */
  title?: string;
  setup?: Setup;
  earlier?: PastGame[];
  /** Those who are here, and sit this game out. */
  bench?: Player[];
  /** The names that unnamed players were given in the course of the evening. */
  renamed?: Record<string, string>;
  /** The id of this phone's rematch, until the server has it. */
  next?: string;
  /** The id of another phone's rematch, which this one joined. */
  movedTo?: string;
  /** The changes last saved in a file, and the game that they come to. */
  filed?: { keys: string[]; players: Player[]; lines: Line[]; stopped?: string };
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
  result?: string | null;
  /** The key of its change, until it is saved. */
  waiting?: string;
}

/** The game as this phone shows it: what is saved, and then what waits. */
export interface Table {
  game: Game;
  entry: Entry;
  /** Who sits now. */
  players: Player[];
  lines: Line[];
  scores: number[] | null;
  dealer: number | null;
  /** Who would deal, had nobody been chosen. */
  inTurn: number | null;
  scored: number;
  results: string[] | null;
  stopped: "call-time" | "abandon" | null;
  playing: boolean;
}

/** A hand part of the way through its taps. */
export interface Draft extends Omit<Hand, "maker" | "partner"> {
  /** False once the table has said that there is none. */
  maker?: number | false;
  partner?: number | false;
  /** The tricks given so far, clockwise from the makers. */
  counts?: (number | null)[];
  screen?: string;
}

/** What this phone asks for on every hand. */
export interface Preferences {
  trump?: boolean;
  tricks?: boolean;
}
