// Written by `python -m generate`. Change the Python, and run that.
export type Card = string;
export type Claim = "both" | "high" | "low";
export type Topic = "auction" | "bet" | "bid" | "buy" | "chips" | "consent" | "declare" | "discard" | "draw" | "facing" | "guts" | "hole" | "keep" | "muck" | "name" | "open" | "pass" | "pay" | "shop" | "show" | "stack" | "swap" | "take" | "twice" | "wager";
export type Strength = "easy" | "hard" | "medium";
export type OptionValue = boolean | number | string;
export type Command = Sit | AskForSeat | SitOut | Leave | ComeBack | Rebuy | Call | Ready | Act | Vote | Say | Propose | Start | AddBot | SetStrength | Remove | HandOver | GiveSeat | Skip | PlayOn | MoveOn | Pause | Configure | Correct | Judge | EndNight | KeepPlaying | YieldSeat | TakeBack | WindBack | Misdeal | Linger | Show | Plan | EndOrbit | Straddle | BombPot | Rabbit | SetExtras | EndLoan | Uncover | Arrange | DrawSeats | PlanTournament | CallOff | MoveClock | Enter | BuyBackIn | StayOut | AddOn | AskForDeal | ProposeDeal | AnswerDeal;
export type Incoming = Hello | Do | Ping;
export type Outgoing = Welcome | SnapshotMessage | Done | Refused | OddsMessage | Pong | Bye;
export type KitchenCommand = KitchenSetUp | KitchenEnter | KitchenRename | KitchenWithdraw | KitchenStart | MoveClock | KitchenRebuy | KitchenAddOn | KitchenKnockOut | KitchenFinish | KitchenDeal | KitchenPutAway | KitchenPause | KitchenUndo;
export interface About {
  owner: boolean;
  address: string;
  house: string;
  currency: string;
  tables: TableListing[];
}
export interface Account {
  currency: string;
  balances: Balance[];
  debts: Debt[];
  paid: Paid[];
}
export interface Act {
  type: "act";
  hand: number;
  decision: number;
  choice: string;
  amount?: number | null;
  cards?: Card[];
}
export interface AddBot {
  type: "add_bot";
  strength?: Strength;
}
export interface AddOn {
  type: "add_on";
  add_ons: number;
}
export interface AllowedExtras {
  straddle: boolean;
  bomb_pot: boolean;
  bomb_pot_every: number | null;
  run_it_twice: boolean;
  rabbit: boolean;
}
export interface AnswerDeal {
  type: "answer_deal";
  talks: number;
  agree: boolean;
}
export interface Answers {
  unit?: "cents" | "whole" | null;
  day?: string | null;
  another?: boolean;
}
export interface Appraisal {
  flaws: SketchFlaw[];
  plan: TournamentPlan | null;
  prizes: number[];
  next_level: Level | null;
}
export interface Arrange {
  type: "arrange";
  players: number[];
}
export interface AskForDeal {
  type: "ask_for_deal";
}
export interface AskForSeat {
  type: "ask_for_seat";
  name: string;
  share?: boolean;
}
export interface AtGame {
  name: string;
  person: number;
  hands: number;
  total: number;
}
export interface Award {
  kind: "best bluff" | "best hand" | "biggest pot" | "most pots" | "most scoops" | "worst beat";
  who: string;
  says: string;
  hand: number | null;
  game: string | null;
  exhibits: Exhibit[];
  figure: string;
}
export interface Balance {
  person: number;
  name: string;
  amount: number;
}
export interface Ballot {
  number: number;
  deadline: number;
  voters: number[];
  go_on: number[];
  stop: number[];
  motion: "misdeal" | "wind back" | null;
}
export interface Bar {
  label: string;
  value: number;
  margin: number;
}
export interface Beat {
  until: number;
  view: View;
  lines: string[];
  status: string;
  story: PotStory | null;
}
export interface BombPot {
  type: "bomb_pot";
  on?: boolean;
}
export interface BuyBackIn {
  type: "buy_back_in";
  rebuys: number;
}
export interface Bye {
  type: "bye";
  code: string;
  message: string;
}
export interface Call {
  type: "call";
  hand: number;
  game?: string | null;
  options?: Record<string, OptionValue>;
  again?: boolean;
  orbit?: boolean;
}
export interface CallOff {
  type: "call_off";
}
export interface Called {
  id: string;
  name: string;
  about: string;
  rules: number;
}
export interface CatalogueGame {
  card: RulesCard;
  form: RefereeForm;
  currency: string;
  showdown_options: GameOption[];
}
export interface Chances {
  type: "odds";
  seats: number[];
  odds: Odds;
}
export interface Chart {
  title: string;
  unit: "cents" | "share";
  bars: Bar[];
}
export interface Chase {
  flipper: number | null;
  leader: number | null;
  best: Holding | null;
  next: number | null;
}
export interface Choice {
  id: string;
  label: string;
  cost?: number;
  amount?: Range;
  cards?: Pick;
  coins?: number;
  seat?: number;
  card?: Card;
}
export interface Chop {
  icm: number[];
  chips: number[];
}
export interface ClockRule {
  minutes: number;
  extension: number;
  vote_seconds: number;
}
export interface ComeBack {
  type: "come_back";
}
export interface Configure {
  type: "configure";
  title?: string;
  house?: string;
  rotation?: string | null;
  game?: string | null;
  buy_in?: number;
  turn_seconds?: number | null;
  live_odds?: boolean;
}
export interface Correct {
  type: "correct";
  giver: number | null;
  taker: number | null;
  amount: number;
  reason: string;
}
export interface Count {
  name: string;
  bought_in: number;
  final: number;
}
export interface DealOffer {
  split: "chips" | "icm" | "own";
  amounts: number[];
  agreed: number[];
}
export interface DealResult {
  how: "between players" | "for a leg" | "for lives" | "for the pot" | "alone" | "no winner" | "nobody in";
  pot: number;
  winners?: number[];
  losers?: number[];
  shares?: Share[];
  nets?: number[];
}
export interface DealTalks {
  number: number;
  players: number[];
  prizes: number;
  icm: number[];
  chips: number[];
  until: number | null;
  offer: DealOffer | null;
}
export interface Debt {
  payer: Party;
  payee: Party;
  amount: number;
  may_tick: boolean;
}
export interface Decision {
  number: number;
  seat: number;
  topic: Topic;
  prompt: string;
  choices: Choice[];
  sealed?: boolean;
}
export interface Declaring {
  high: Estimate;
  low: Estimate;
  both: Estimate;
}
export interface Departed {
  player: number;
  name: string;
}
export interface DeskView {
  version: number;
  now: number;
  ticking: boolean;
  paused: boolean;
  news: string;
  may_undo: boolean;
  tournament: KitchenTournament | null;
}
export interface Do {
  type: "do";
  id: string;
  command: Command;
  player?: number | null;
}
export interface Done {
  type: "done";
  id: string;
}
export interface DrawSeats {
  type: "draw_seats";
}
export interface EndLoan {
  type: "end_loan";
  player: number;
}
export interface EndNight {
  type: "end_night";
  now?: boolean;
}
export interface EndOrbit {
  type: "end_orbit";
}
export interface Enter {
  type: "enter";
}
export interface Entrant {
  player: number;
  name: string;
  place: number | null;
  prize: number;
  bounties: number;
  paid: number;
  rebuys: number;
  add_ons: number;
  may_rebuy: boolean;
  may_add_on: boolean;
}
export interface Entry {
  at: string;
  kind: "add-on" | "bounty" | "buy-in" | "cash-out" | "correction" | "entry" | "prize" | "rebuy" | "refund" | "tournament rebuy";
  name: string;
  amount: number;
  note: string;
}
export interface Estimate {
  value: number;
  margin: number;
}
export interface Exhibit {
  cards: Card[];
  wilds: [Card, string][];
}
export interface Facts {
  seats: number;
  wild: boolean;
  split: boolean;
  declare: boolean;
  board: boolean;
  betting_rounds: number;
  length: "long" | "medium" | "short";
}
export interface FailedClaim {
  seat: number;
  side: "high" | "low";
  why: "beaten" | "tied" | "unqualified";
  rival: number | null;
}
export interface FileReport {
  outcome: Outcome | null;
  unit: "cents" | "whole" | null;
  refusal: string | null;
  question: "another" | "day" | "unit" | null;
}
export interface Finding {
  topic: "deck" | "high" | "length" | "loss" | "low" | "pot" | "scoop" | "seats";
  title: string;
  text: string;
  warning: boolean;
  chart: Chart | null;
}
export interface FinishedHand {
  game: string;
  players: FinishedPlayer[];
  options?: Record<string, OptionValue>;
  board?: string;
  dead?: number;
  wild?: string | null;
}
export interface FinishedPlayer {
  name: string;
  paid: number;
  down?: string;
  up?: string;
  folded?: boolean;
  declare?: string | null;
  range?: string;
}
export interface Flaw {
  path: (string | number)[];
  cause: string;
  line: number | null;
  suggestion: string;
  in_form: string;
}
export interface Following {
  rank?: number;
  due?: boolean;
}
export interface GameOption {
  name: string;
  label: string;
  kind: "amount" | "choice" | "number" | "ranks" | "switch";
  default: OptionValue;
  values: OptionValue[];
  excludes: string;
}
export interface GameResult {
  game: string;
  hands: number;
  players: AtGame[];
}
export interface GameResults {
  currency: string;
  games: GameResult[];
}
export interface GameReview {
  text: string;
  table: Record<string, any> | null;
  problems: Flaw[];
  id: string;
  card: RulesCard | null;
  options: GameOption[];
  currency: string;
  ban: string | null;
  namesake: Namesake | null;
  saved: boolean;
}
export interface GiveSeat {
  type: "give_seat";
  request: number;
  allow?: boolean;
}
export interface Greeting {
  name: string | null;
  regulars: Regular[];
}
export interface Guesses {
  games: string[];
  ban: string | null;
}
export interface HandOdds {
  share: Estimate;
  high: Estimate | null;
  low: Estimate | null;
  scoop: Estimate;
  declaring: Declaring | null;
}
export interface HandOver {
  type: "hand_over";
  player: number;
}
export interface Hello {
  type: "hello";
  table: string;
  seat?: string | null;
  owner?: string | null;
}
export interface Hint {
  decision: number;
  advice: string;
  why: string;
}
export interface Holding {
  score: number;
  name: string;
  cards: Card[];
  wilds?: [Card, string][];
}
export interface Hosting {
  networks: Record<string, string>;
  trouble: "loopback" | "no-network" | "nobody-yet" | null;
  system: string;
}
export interface HouseCard {
  id: string;
  name: string;
  about: string;
  sections: Section[];
  rulings: string[];
}
export interface HouseReview {
  problems: Flaw[];
  card: HouseCard | null;
  stray_bans: StrayBan[];
}
export interface HouseRules {
  card: HouseCard;
  currency: string;
  buy_in: number;
  clock: ClockRule | null;
}
export interface Houses {
  owner: boolean;
  houses: SavedHouse[];
  rotations: SavedHouse[];
  games: Record<string, string>;
  seats: Record<string, number>;
  standing: string[];
  options: GameOption[];
  options_by_game: Record<string, GameOption[]>;
}
export interface Imported {
  files: FileReport[];
  matches: Match[];
}
export interface Importing {
  files: LedgerFile[];
  names?: Record<string, string | null>;
  paid?: boolean;
  preview?: boolean;
}
export interface Invitation {
  links: Links;
  hosting: Hosting | null;
}
export interface Job {
  id: string;
  state: "done" | "failed" | "queued" | "running";
  ahead: number;
  done: number;
  total: number;
  result: Report | null;
  error: string | null;
}
export interface Judge {
  type: "judge";
  proposal: number;
  accept: boolean;
}
export interface KeepPlaying {
  type: "keep_playing";
}
export interface KeptSetUp {
  name: string;
  sketch: Sketch;
}
export interface Kitchen {
  view: DeskView;
  owner: boolean;
  links: Links;
}
export interface KitchenAddOn {
  type: "add_on";
  player: number;
}
export interface KitchenDeal {
  type: "deal";
  parts: Part[];
}
export interface KitchenEnter {
  type: "enter";
  name: string;
}
export interface KitchenFinish {
  type: "finish";
}
export interface KitchenKnockOut {
  type: "knock_out";
  knockouts: Knockout[];
}
export interface KitchenPause {
  type: "pause";
  paused: boolean;
}
export interface KitchenPutAway {
  type: "put_away";
}
export interface KitchenRebuy {
  type: "rebuy";
  player: number;
}
export interface KitchenRename {
  type: "rename";
  player: number;
  name: string;
}
export interface KitchenRequest {
  version: number;
  command: KitchenCommand;
}
export interface KitchenResult {
  ledger: Ledger;
  text: string;
  csv: string;
}
export interface KitchenSetUp {
  type: "set_up";
  plan: TournamentPlan;
}
export interface KitchenStart {
  type: "start";
}
export interface KitchenTournament {
  board: Scoreboard;
  plan: TournamentPlan;
  currency: string;
  chips_in_play: number;
}
export interface KitchenUndo {
  type: "undo";
}
export interface KitchenWithdraw {
  type: "withdraw";
  player: number;
}
export interface Knockout {
  player: number;
  chips?: number;
  by?: number[];
}
export interface Leave {
  type: "leave";
}
export interface Ledger {
  night: number | null;
  title: string;
  day: string | null;
  currency: string;
  kind: "chips" | "practice" | "table";
  ended: boolean;
  hands: number;
  rows: Row[];
  payments: Payment[];
  entries: Entry[];
  warning: string | null;
  note: string | null;
  tournaments: TournamentResult[];
}
export interface LedgerFile {
  content: string;
  answers?: Answers;
}
export interface Lesson {
  view: View;
  verdict: "close" | "costly" | "different" | "sound";
  deed: string;
  why: string;
  cost: number;
  gap: number;
}
export interface Level {
  minutes: number;
  small_blind: number;
  big_blind: number;
  ante?: number;
  break_minutes?: number;
}
export interface LevelStakes {
  number: number;
  small_blind: number;
  big_blind: number;
  ante: number;
  big_bet: number;
  stud_ante: number;
  bring_in: number;
  plain_ante: number;
}
export interface Linger {
  type: "linger";
  hand: number;
}
export interface Links {
  key: string;
  join: string;
  tv: string;
  code: string;
}
export interface Listing {
  id: string;
  name: string;
  also_called: string[];
  about: string;
  family: string;
  seats: number;
  facts: Facts | null;
  showdown: boolean;
  options: GameOption[];
  refusal: string | null;
  nicknames: string[];
  classic: boolean;
}
export interface Lot {
  owner: number;
  card: Card | null;
  least: number;
  proposer: number;
  bidder: number | null;
  bid: number;
}
export interface Match {
  key: string;
  key_is_id: boolean;
  nicknames: string[];
  name: string;
  new: boolean;
}
export interface Message {
  number: number;
  text: string;
  name: string;
}
export interface Middle {
  board: (Card | null)[];
  following: Following;
}
export interface Misdeal {
  type: "misdeal";
  hand: number;
}
export interface Moment {
  event: number;
  label: string;
  shares: number[];
}
export interface Move {
  seat: number;
  action: "bet" | "blind" | "bring-in" | "call" | "check" | "complete" | "post" | "raise" | "straddle" | "fold";
  total: number;
}
export interface MoveClock {
  type: "move_clock";
  level: number;
  on_break: boolean;
  back?: boolean;
}
export interface MoveOn {
  type: "move_on";
  hand: number;
  phase: "calling" | "reading" | "showdown";
}
export interface Named {
  id: string;
  name: string;
  about: string;
}
export interface NamedBoard {
  name: string;
  places: number[];
}
export interface Namesake {
  name: string;
  version: string | null;
}
export interface NightSummary {
  night: number;
  title: string;
  day: string;
  currency: string;
  kind: "chips" | "practice" | "table";
  ended: boolean;
  hands: number;
  results: [string, number][];
  people: number[];
  champions: string[];
}
export interface NotYet {
  waiting: string;
}
export interface Odds {
  hands: HandOdds[];
  trials: number;
  exact: boolean;
  notes: string[];
}
export interface OddsMessage {
  type: "odds";
  odds: HandOdds | null;
}
export interface Offer {
  price: number;
  chips: number;
  until: number;
  most?: number;
}
export interface OfferSketch {
  price: number | null;
  chips: number | null;
  until: number | null;
  most: number | null;
}
export interface OfferedPlan {
  id: string;
  label: string;
  lasts: "game" | "hand" | "night" | "turn";
  on: boolean;
  topics: Topic[];
  price: number;
}
export interface OpenPot {
  amount: number;
  seats: number[];
}
export interface Orbit {
  caller: number;
  hands_left: number;
}
export interface Outcome {
  fate: "doubtful" | "known" | "new" | "outdated" | "twin" | "updated";
  told: string;
  night: NightSummary;
}
export interface Paid {
  payer: Party;
  payee: Party;
  amount: number;
  may_tick: boolean;
  number: number;
  at: string;
  ticked_by: string | null;
}
export interface Part {
  player: number;
  chips: number;
  prize: number;
}
export interface Party {
  person: number;
  name: string;
}
export interface PastHand {
  number: number;
  game: string;
  at: string;
  pot: number;
  results: [string, number][];
  rewinds: number;
  misdeal: boolean;
  winners: string[];
  shown: [string, Card[]][];
  in_chips: boolean;
}
export interface Pause {
  type: "pause";
  paused?: boolean;
}
export interface Payment {
  payer: string;
  payee: string;
  amount: number;
}
export interface Pick {
  among: Card[];
  least: number;
  most: number;
  ordered?: boolean;
  prices?: number[];
}
export interface Picker {
  games: Listing[];
  recent: string[];
  rotations: Named[];
  houses: Named[];
  favourites: string[];
}
export interface Ping {
  type: "ping";
}
export interface Placing {
  place: number;
  name: string;
  bot: boolean;
  paid: number;
  prize: number;
  bounties: number;
}
export interface Plan {
  type: "plan";
  hand: number;
  plan: string;
  on?: boolean;
}
export interface PlanTournament {
  type: "plan_tournament";
  plan: TournamentPlan;
}
export interface PlayOn {
  type: "play_on";
  player: number;
}
export interface PlayerRecord {
  name: string;
  nights: number;
  total: number;
  best: number;
  worst: number;
  running: number[];
  person: number;
  tournaments_won: number;
}
export interface Pong {
  type: "pong";
}
export interface PotStory {
  title: string;
  amount: number;
  lines: StoryLine[];
  losers?: StoryLine[];
}
export interface Preview {
  cards: Card[];
  high: string | null;
  low: string | null;
}
export interface Profile {
  name: string;
  former: string[];
  merged: Regular[];
  sittings: Sitting[];
}
export interface Proposal {
  number: number;
  by: string;
  name: string;
  about: string;
}
export interface Propose {
  type: "propose";
  text: string;
}
export interface ProposeDeal {
  type: "propose_deal";
  talks: number;
  split: "chips" | "icm" | "own";
  amounts?: number[];
}
export interface Public {
  night: number;
  phase: "calling" | "ended" | "lobby" | "playing" | "reading" | "showdown" | "waiting";
  hand: number;
  seats: Seat[];
  departed: Departed[];
  dealer: number | null;
  lineup: number[];
  left_out: number[];
  why_left_out: string | null;
  seating: number[];
  game: Called | null;
  last_game: string | null;
  orbit: Orbit | null;
  deadline: number | null;
  ballot: Ballot | null;
  motions: ("misdeal" | "wind back")[];
  undoable: number;
  rewinds: number;
  paused: string | null;
  last_hand: boolean;
  house: string;
  currency: string;
  unit: string;
  tournament: TableTournament | null;
  next_tournament: TournamentPlan | null;
  settings: Settings;
  chat: Message[];
  announcements: Message[];
  proposals: Proposal[];
  extras: TableExtras | null;
}
export interface Rabbit {
  type: "rabbit";
  hand: number;
}
export interface Range {
  least: number;
  most: number;
  step: number;
}
export interface Ready {
  type: "ready";
  hand: number;
}
export interface Rebuy {
  type: "rebuy";
  amount: number;
  bought_in: number;
}
export interface Recap {
  title: string;
  day: string | null;
  currency: string;
  hands: number;
  games: number;
  results: [string, number][];
  awards: Award[];
  tournaments: TournamentResult[];
}
export interface Recorded {
  night: number;
  title: string;
  day: string;
  same: boolean;
}
export interface Recording {
  counts: Count[];
  title?: string;
  day?: string | null;
  id: string;
}
export interface RefereeForm {
  seats: number;
  down: number;
  up: number;
  extra: number;
  open_ended: boolean;
  layout: number[][];
  boards: NamedBoard[];
  shared_last_card: boolean;
  may_end_early: boolean;
  sides: Record<string, string>;
  declares: boolean;
  ranges: boolean;
  deck: Card[];
  wild: Card[];
}
export interface Refused {
  type: "refused";
  id: string | null;
  code: string;
  message: string;
}
export interface Regular {
  person: number;
  name: string;
  nights: number;
}
export interface Remove {
  type: "remove";
  player: number;
}
export interface Replay {
  number: number;
  game: string;
  rules: any;
  steps: Step[];
  showdown: PotStory[];
}
export interface Report {
  game: string;
  currency: string;
  seats: number;
  hands: number;
  cut_short: boolean;
  findings: Finding[];
}
export interface Review {
  summary: string;
  lessons: Lesson[];
  marked: number[];
  currency: string;
}
export interface Row {
  name: string;
  bot: boolean;
  bought_in: number;
  cashed_out: number;
  chips: number;
  corrected: number;
  net: number;
  due: number;
  person: number | null;
}
export interface RuleLine {
  text: string;
  depth: number;
}
export interface RulesCard {
  id: string;
  name: string;
  also_called: string[];
  about: string;
  family: string;
  house: string;
  facts: Facts;
  board: number[][];
  board_lines: number[][];
  boards: NamedBoard[];
  sections: Section[];
  rulings: string[];
  general_rulings: string[];
  by_hand: string[];
}
export interface Run {
  pots: SettledPot[];
  hands: ShownHand[];
}
export interface SavedHouse {
  id: string;
  table: Record<string, any>;
  version: string;
  origin: "changed" | "own" | "shipped";
}
export interface Say {
  type: "say";
  text: string;
}
export interface Scoreboard {
  begun: boolean;
  over: boolean;
  by_deal: boolean;
  level: LevelStakes;
  next: LevelStakes;
  on_break: boolean;
  ends_at: number;
  break_minutes: number;
  left: number;
  average_stack: number;
  pool: number;
  prizes: number[];
  prizes_left: number[];
  bounty: number;
  takes_entries: boolean;
  offers_rebuy: boolean;
  offers_add_on: boolean;
  entrants: Entrant[];
}
export interface SeasonStandings {
  seasons: [string, string][];
  standings: Standings[];
}
export interface Seat {
  player: number;
  name: string;
  chair: number;
  chips: number;
  bought_in: number;
  net: number;
  standing: "in" | "left" | "out" | "removed";
  bot: Strength | null;
  host: boolean;
  connected: boolean;
  ready: boolean;
  turn: Turn | null;
  plays_on: string | null;
  guest: boolean;
}
export interface SeatRequest {
  number: number;
  player: number;
  name: string;
  own: boolean;
  present: boolean;
  borrower: string | null;
}
export interface SeatView {
  name: string;
  stack: number;
  bet: number;
  stake: number;
  down: (Card | null)[];
  forehead: number;
  unseen: number;
  up: Card[];
  wild: Card[];
  dropped: Card[];
  folded: boolean;
  mucked: boolean;
  spent: boolean;
  claim: Claim | null;
  went: "in" | "out" | null;
  awaited: Topic | null;
  actions: [number, string][];
  drew: number | null;
  last: string;
  label: string;
  points: string[];
}
export interface SecondRun {
  board: (Card | null)[];
  wild: Card[];
  high: Holding | null;
  low: Holding | null;
}
export interface Section {
  title: string;
  lines: RuleLine[];
  numbered: boolean;
  urgency: number;
}
export interface Series {
  deal: number;
  match: number;
  lives: number[];
  legs: number[];
  full: number;
  choices: number;
  times_in: number[];
  ghost: Card[];
  result: DealResult | null;
  hands: ShownHand[];
}
export interface SetExtras {
  type: "set_extras";
  straddle?: boolean;
  bomb_pot?: boolean;
  bomb_pot_every?: number | null;
  run_it_twice?: boolean;
  rabbit?: boolean;
}
export interface SetStrength {
  type: "set_strength";
  player: number;
  strength: Strength;
}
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
export interface Settled {
  ledger: Ledger;
  text: string;
  csv: string;
  host_address: string;
  saved: Recorded | null;
}
export interface SettledPot {
  amount: number;
  seats: number[];
  shares: Share[];
  failed?: FailedClaim[];
}
export interface Settlement {
  payouts: number[];
  pots: SettledPot[];
  hands?: ShownHand[];
  uncalled?: [number, number];
  misdeal?: boolean;
  ending?: "no cover" | "too many deals" | "won";
  for_low?: boolean;
  runs?: Run[];
}
export interface Share {
  reason: "both" | "high" | "low" | "no claim" | "shared" | "takes all" | "uncontested" | "won";
  amount: number;
  winners: number[];
  amounts: number[];
}
export interface Show {
  type: "show";
  hand: number;
  cards: Card[];
}
export interface Showdown {
  type: "showdown";
  headline: string;
  settlement: Settlement;
  explanation: PotStory[];
  notes: string[];
}
export interface Showing {
  seat: number;
  to_bet: number;
  up: Card[];
  hidden: number;
  forehead: number;
  unseen: number;
  drew: number | null;
  claim: Claim | null;
}
export interface ShownHand {
  seat: number;
  high: Holding | null;
  low: Holding | null;
  claim: Claim | null;
}
export interface Sit {
  type: "sit";
  name: string;
  buy_in?: number | null;
  share?: boolean;
}
export interface SitOut {
  type: "sit_out";
}
export interface Sitting {
  night: number;
  player: number;
  title: string;
  day: string;
}
export interface Sketch {
  players: number;
  minutes: number;
  entry: number;
  chips: number;
  levels: Level[] | null;
  prizes: number[] | null;
  bounty: number;
  rebuy: OfferSketch | null;
  add_on: OfferSketch | null;
  late_entry: number | null;
}
export interface SketchFlaw {
  field: string;
  cause: string;
}
export interface Skip {
  type: "skip";
  hand: number;
  decision: number;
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
  previews: Preview[];
  runout: Beat[];
}
export interface SnapshotMessage {
  type: "snapshot";
  snapshot: Snapshot;
}
export interface Standings {
  currency: string;
  nights: NightSummary[];
  players: PlayerRecord[];
}
export interface Start {
  type: "start";
}
export interface Statement {
  accounts: Account[];
  settled: number[];
  seen: number;
  you: number | null;
  keeper: boolean;
}
export interface StayOut {
  type: "stay_out";
}
export interface Step {
  view: View;
  lines: string[];
  event: number;
  story: PotStory | null;
}
export interface StoryLine {
  kind: "loss" | "note" | "win";
  text: string;
  seats?: number[];
  cards?: Card[];
  wilds?: [Card, string][];
  caption?: string;
}
export interface Straddle {
  type: "straddle";
  on?: boolean;
}
export interface StrayBan {
  ban: string;
  meant: string | null;
  warning: string;
}
export interface Street {
  step: number;
  pot: number;
  middle: Middle;
  for_low: boolean;
  players: Showing[];
  moves: Move[];
}
export interface TableExtras {
  allowed: AllowedExtras;
  straddler: number | null;
  straddling: boolean;
  bomb_caller: number | null;
  bomb_pot: boolean;
  rabbit: boolean;
}
export interface TableListing {
  name: string;
  players: string[];
  links: Links;
}
export interface TableTournament {
  plan: TournamentPlan;
  board: Scoreboard;
  stacks: number[];
  deciding: number[];
  decide_by: number | null;
  talks: DealTalks | null;
  ending: "deal" | "stopped" | "won" | null;
}
export interface TakeBack {
  type: "take_back";
  hand: number;
  decision: number;
}
export interface Tick {
  id: string;
  seen: number;
  currency: string;
  payer: number;
  payee: number;
  amount: number;
}
export interface Tonight {
  owner: boolean;
  member: boolean;
  title: string | null;
  tables: TableListing[];
  link: WeeklyLink | null;
}
export interface TournamentPlan {
  entry: number;
  chips: number;
  levels: Level[];
  prizes: number[];
  bounty?: number;
  rebuy?: Offer | null;
  add_on?: Offer | null;
  late_entry?: number;
}
export interface TournamentResult {
  ending: "deal" | "stopped" | "won";
  places: Placing[];
}
export interface Trial {
  text: string;
  options?: Record<string, OptionValue>;
  seats?: number | null;
}
export interface Turn {
  decision: number;
  since: number;
  deadline: number | null;
}
export interface Uncover {
  type: "uncover";
  player?: number | null;
}
export interface View {
  seat: number | null;
  seats: SeatView[];
  sides: [string, string];
  pot: number;
  pots: OpenPot[];
  layout: number[][];
  boards: NamedBoard[];
  board: (Card | null)[];
  laid: boolean;
  wild: Card[];
  wild_ranks: number[];
  jokers: "bug" | "wild" | null;
  following: Following;
  wild_news: [string, string] | null;
  announcement: string;
  offer: Card | null;
  row: Ware[];
  lot: Lot | null;
  gone: Card[];
  receiver: number | null;
  received: Card[];
  step: number;
  round: number;
  decision: Decision | null;
  high: Holding | null;
  low: Holding | null;
  settlement: Settlement | null;
  mucked: ShownHand | null;
  series: Series | null;
  for_low: boolean;
  chase: Chase | null;
  bomb_pot: boolean;
  second_run: SecondRun | null;
  rabbit: (Card | null)[];
  streets: Street[];
  given: Card[];
}
export interface Vote {
  type: "vote";
  vote: number;
  go_on: boolean;
}
export interface Ware {
  card: Card;
  price: number;
}
export interface WeeklyLink {
  key: string;
  url: string;
  fallback: string | null;
  lasting: boolean;
}
export interface Welcome {
  type: "welcome";
  role: "player" | "tv";
  owner: boolean;
  seat: string | null;
  links: Links | null;
}
export interface WindBack {
  type: "wind_back";
  hand: number;
}
export interface WorkshopSetting {
  currency: string;
  stakes: string[];
  amounts: Record<string, number>;
  owner: boolean;
  table: string | null;
}
export interface YieldSeat {
  type: "yield_seat";
  request: number;
  allow?: boolean;
}
export interface You {
  role: "player" | "spectator" | "tv";
  host: boolean;
  player: number | null;
  name: string | null;
  standing: "in" | "left" | "out" | "removed" | null;
  chat_off: string | null;
  requests: SeatRequest[];
  warnings: string[];
  claims: SeatRequest[];
  notice: string | null;
  take_back: number | null;
  showable: Card[];
  shared: number[];
  lent: number | null;
  plans: OfferedPlan[];
}
