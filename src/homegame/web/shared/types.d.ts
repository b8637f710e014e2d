/** The engine's structs as they arrive in JSON. The Python classes of the same names document the fields. */

export type Card = string;
export type Claim = "high" | "low" | "both";

export interface Range {
  least: number;
  most: number;
  step: number;
}
export interface Pick {
  among: Card[];
  least: number;
  most: number;
  ordered?: boolean;
  prices?: number[];
}
export interface Choice {
  id: string;
  label: string;
  cost?: number;
  amount?: Range;
  cards?: Pick;
  coins?: number;
}
export interface Decision {
  number: number;
  seat: number;
  topic: string;
  prompt: string;
  choices: Choice[];
  sealed?: boolean;
}

export interface Holding {
  score: number;
  name: string;
  cards: Card[];
  wilds?: [Card, string][];
}
export interface ShownHand {
  seat: number;
  high: Holding | null;
  low: Holding | null;
  claim: Claim | null;
}
export interface Settlement {
  payouts: number[];
  hands?: ShownHand[];
  uncalled?: [seat: number, cents: number];
}
export interface Lot {
  owner: number;
  card: Card | null;
  least: number;
  proposer: number;
  bidder: number | null;
  bid: number;
}

export interface SeatView {
  name: string;
  stack: number;
  bet: number;
  stake: number;
  down: (Card | null)[];
  up: Card[];
  wild: Card[];
  dropped: Card[];
  folded: boolean;
  mucked: boolean;
  claim: Claim | null;
  awaited: string | null;
  last: string;
}

export interface View {
  seat: number | null;
  seats: SeatView[];
  sides: [high: string, low: string];
  pot: number;
  layout: number[][];
  board: (Card | null)[];
  laid: boolean;
  wild: Card[];
  wild_ranks: number[];
  announcement: string;
  offer: Card | null;
  lot: Lot | null;
  gone: Card[];
  step: number;
  round: number;
  decision: Decision | null;
  high: Holding | null;
  low: Holding | null;
  settlement: Settlement | null;
}

export interface StoryLine {
  kind: "win" | "loss" | "note";
  text: string;
  seats?: number[];
  cards?: Card[];
}
export interface PotStory {
  title: string;
  amount: number;
  lines: StoryLine[];
}
export interface Replay {
  game: string;
  steps: { view: View; lines: string[]; event: number }[];
  showdown: PotStory[];
}

export interface Section {
  title: string;
  lines: { text: string; depth?: number }[];
  numbered: boolean;
}
export interface RulesCard {
  id: string;
  name: string;
  also_called: string[];
  about: string;
  family: string;
  house: string;
  facts: {
    seats: number;
    wild: boolean;
    split: boolean;
    declare: boolean;
    board: boolean;
    betting_rounds: number;
    length: string;
  };
  board: number[][];
  board_lines: number[][];
  sections: Section[];
  rulings: string[];
  general_rulings: string[];
  by_hand: string[];
}

export type OptionValue = boolean | number | string;
export interface GameOption {
  name: string;
  label: string;
  kind: "switch" | "number" | "choice" | "ranks";
  default: OptionValue;
  values: OptionValue[];
}

export interface Ledger {
  title: string;
  day: string | null;
  currency: string;
  ended: boolean;
  hands: number;
  rows: {
    name: string;
    bot: boolean;
    bought_in: number;
    cashed_out: number;
    chips: number;
    net: number;
    due: number;
  }[];
  payments: { payer: string; payee: string; amount: number }[];
  entries: { at: string; kind: string; name: string; amount: number; note: string }[];
  warning: string | null;
  note: string | null;
}
