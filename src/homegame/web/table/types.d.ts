/** What a table sends, as JSON. `night/snapshot.py` and `server/messages.py` document the fields. */

import type { GameOption, PotStory, View } from "../shared/types.js";

export type Phase = "lobby" | "waiting" | "calling" | "reading" | "playing" | "showdown" | "ended";
export type Standing = "in" | "out" | "left" | "removed";
export type Strength = "easy" | "medium" | "hard";
export type Command = { type: string } & Record<string, unknown>;

export interface Settings {
  title: string;
  house: string;
  rotation: string | null;
  game: string | null;
  buy_in: number;
  turn_seconds: number | null;
  live_odds: boolean;
  practice: boolean;
}

export interface Seat {
  player: number;
  name: string;
  chair: number;
  chips: number;
  bought_in: number;
  net: number;
  standing: Standing;
  bot: Strength | null;
  host: boolean;
  connected: boolean;
  ready: boolean;
  turn: { decision: number; since: number; deadline: number | null } | null;
}

export interface Ballot {
  number: number;
  deadline: number;
  voters: number[];
  go_on: number[];
  stop: number[];
}
export interface Message {
  number: number;
  text: string;
  name: string;
}
export interface Proposal {
  number: number;
  by: string;
  name: string;
  about: string;
}
export interface SeatRequest {
  number: number;
  player: number;
  name: string;
}

export interface Public {
  night: number;
  phase: Phase;
  hand: number;
  seats: Seat[];
  dealer: number | null;
  lineup: number[];
  game: { id: string; name: string; about: string; rules: number } | null;
  deadline: number | null;
  ballot: Ballot | null;
  paused: string | null;
  last_hand: boolean;
  house: string;
  currency: string;
  settings: Settings;
  chat: Message[];
  announcements: Message[];
  proposals: Proposal[];
}

export interface You {
  role: "player" | "spectator" | "tv";
  host: boolean;
  player: number | null;
  name: string | null;
  standing: Standing | null;
  chat_off: string | null;
  requests: SeatRequest[];
}

export interface Snapshot {
  version: number;
  now: number;
  table: Public;
  you: You;
  status: string;
  view: View | null;
  lines: string[];
  showdown: PotStory[] | null;
}

export interface Links {
  key: string;
  join: string;
  tv: string;
  code: string;
}

export interface Estimate {
  value: number;
  margin: number;
}
export interface HandOdds {
  share: Estimate;
  high: Estimate | null;
  low: Estimate | null;
  scoop: Estimate;
  declaring: Record<string, Estimate> | null;
}

export interface Listing {
  id: string;
  name: string;
  also_called: string[];
  about: string;
  family: string;
  seats: number;
  options: GameOption[];
  refusal: string | null;
}
export interface Named {
  id: string;
  name: string;
  about: string;
}
export interface Picker {
  games: Listing[];
  recent: string[];
  rotations: Named[];
  houses: Named[];
}

export interface PastHand {
  number: number;
  game: string;
  at: string;
  pot: number;
  results: [name: string, net: number][];
}
