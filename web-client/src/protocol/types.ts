// Written from the server's records by ClientTypesTest. Do not edit.

export interface Ack {
  type: "ack";
  id: string;
}

export interface Award {
  reason: string;
  points: number;
}

export interface Bar {
  polarity: "negative" | "neutral" | "positive";
  mentions: number;
  verified: number;
}

export interface Checked<A> {
  answer: A;
  confirmedBy: number[];
}

export type ClientMessage = Hello | Leave | Move | Next | Ping | Queue | Ready;

export interface Count<A> {
  answer: A;
  givers: number;
  support: number;
}

export interface Countdown {
  leftMillis: number;
  totalMillis: number;
}

export interface Counts {
  positive: number;
  negative: number;
  neutral: number;
}

export interface Excerpt {
  id: string;
  topic: string;
  text: string;
  opinion: MarkedOpinion;
  verified: boolean;
}

export interface Excerpts {
  total: number;
  excerpts: Excerpt[];
}

export interface Failure {
  code: string;
  message: string;
}

export interface FeatureHarvest {
  name: string | null;
  accepted: Counts;
  pending: number;
  words: Word[];
  passages: Quote[];
  hints: HarvestedHint[];
}

export interface FeatureInsight {
  name: string;
  synonyms: string[];
  bars: Bar[];
  phrases: Phrase[];
}

export type Frame = "bad" | "free" | "good" | "value";

export interface Harvest {
  passageThreshold: number;
  hintThreshold: number;
  features: FeatureHarvest[];
}

export interface HarvestedHint {
  feature: string;
  hint: string;
  polarity: Polarity;
  support: number;
  frame: Frame;
  rehearsal: boolean;
}

export interface HarvestedOpinion {
  feature: Marked | null;
  words: Marked[];
  polarity: Polarity;
  support: number;
  confidence: number;
}

export interface Hello {
  type: "hello";
  secret: string | null;
  token: string | null;
}

export interface Hint {
  frame: Frame;
  text: string;
}

export interface Idle {
  type: "idle";
}

export interface Insights {
  opinions: number;
  verified: number;
  featuresInAll: number;
  features: FeatureInsight[];
}

export interface Invitation {
  code: string;
  title: string;
  games: string[];
}

export type Kind = "house" | "live" | "replay";

export interface Leave {
  type: "leave";
}

export interface LexiconLine {
  feature: string;
  word: string;
  orientation: number;
  polarity: "negative" | "neutral" | "positive";
  together: number;
  verified: boolean;
  reason: string;
}

export interface Marked {
  start: number;
  end: number;
  text: string;
}

export interface MarkedOpinion {
  feature: Marked | null;
  words: Marked[];
  polarity: "negative" | "neutral" | "positive";
  confidence: number | null;
  implied: string | null;
}

export interface MiningStatus {
  rows: number;
  mined: number;
  settled: number;
  retrainsAt: number;
  retraining: number | null;
  trainings: Training[];
}

export interface Move {
  type: "move";
  id: string;
  segment: number;
  action: string;
  value: unknown | null;
}

export interface Next {
  type: "next";
  segment: number;
}

export interface Offer {
  type: "offer";
  study: string;
  game: string;
  ready: boolean;
  countdown: Countdown;
}

export interface Opinion {
  feature: Span | null;
  words: Span[];
  polarity: Polarity;
}

export interface Overview {
  name: string;
  title: string;
  code: string;
  listed: boolean;
  rehearsal: boolean;
  rows: number;
  games: Totals[];
}

export interface Person {
  seat: number;
  name: string;
  connected: boolean;
}

export interface Phrase {
  text: string;
  polarity: "negative" | "neutral" | "positive";
  mentions: number;
  verified: number;
}

export interface Ping {
  type: "ping";
}

export type Polarity = "negative" | "neutral" | "none" | "positive";

export interface Pong {
  type: "pong";
}

export interface Queue {
  type: "queue";
  study: string;
  game: string;
}

export interface Queued {
  type: "queued";
  study: string;
  game: string;
  countdown: Countdown;
}

export interface Quote {
  text: string;
  opinion: HarvestedOpinion;
}

export interface Reading {
  opinions: Opinion[];
}

export interface Ready {
  type: "ready";
}

export interface Refused {
  type: "error";
  code: string;
  message: string;
  id: string | null;
}

export interface Report {
  title: string;
  texts: number;
  insights: Insights;
  excerpts: Excerpt[];
  lexicon: LexiconLine[];
}

export interface Reveal {
  verdict: Verdict<unknown>;
  awards: Award[];
}

export interface SeatView {
  kind: Kind;
  role: string;
  score: number;
  streak: number;
  done: boolean;
}

export interface SeenMove {
  seat: number;
  action: string;
  value: unknown | null;
  close: boolean;
}

export type ServerMessage = Ack | Idle | Offer | Pong | Queued | Refused | State | Welcome;

export interface Span {
  start: number;
  end: number;
}

export type Stage = "dealing" | "over" | "playing" | "revealing";

export interface State {
  type: "state";
  match: string;
  study: string;
  title: string;
  game: string;
  people: Person[];
  view: View;
  countdown: Countdown | null;
  result: string | null;
  stalled: boolean;
}

export interface Statement<A> {
  seat: number;
  problem: number;
  answers: Checked<A>[];
}

export interface Tally<A> {
  voters: number;
  skippers: number;
  counts: Count<A>[];
}

export interface Totals {
  game: string;
  problems: number;
  played: number;
  settled: number;
  split: number;
}

export interface Training {
  finished: string;
  settled: number;
  trainedOn: number;
  testedOn: number;
  before: number;
  after: number;
  adopted: boolean;
}

export interface Verdict<A> {
  solvers: number[];
  helpers: number[];
  statements: Statement<A>[];
}

export interface View {
  stage: Stage;
  segment: number;
  progress: number;
  you: number;
  seats: SeatView[];
  inputs: Record<string, unknown>[];
  moves: SeenMove[];
  actions: string[];
  reveal: Reveal | null;
}

export interface Welcome {
  type: "welcome";
  name: string;
  secret: string;
}

export interface Word {
  text: string;
  polarity: Polarity;
  passages: number;
  accepted: boolean;
}
