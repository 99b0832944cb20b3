// Written from the server's records by DescriptionsTest. Do not edit.

export interface Achievements {
  name: string;
  points: number;
  level: Level;
  streak: number;
  longestStreak: number;
  playedToday: boolean;
  bests: Best[];
}

export interface Ack {
  type: "ack";
  id: string;
}

export interface Activity {
  nodes: NodeState[];
  stepMillis: number;
  moments: Moment[];
}

export interface Added {
  rows: number;
  passages: number;
  gold: number;
  features: number;
}

export interface Arrival {
  name: string;
  secret: string;
}

export interface AttemptView {
  steps: number;
  view: View;
  hints: number;
  marks: Mark[][];
}

export interface Attempted {
  challenge: string;
  points: number;
  steps: Step[];
}

export interface Attendance {
  consented: boolean;
  task: Task | null;
}

export interface Attendee {
  number: number;
  name: string;
  host: boolean;
  connected: boolean;
  watching: boolean;
  busy: boolean;
  points: number;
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

export interface Beginning {
  enrolment: Enrolment | null;
}

export interface Best {
  game: string;
  score: number;
  match: string;
  beaten: number;
}

export interface Billing {
  key: string;
  daily: boolean;
  title: string;
  opens: string;
  closes: string;
  open: boolean;
  features: number;
}

export interface Blind {
  rule: BlindRule;
  wins: number;
}

export type BlindRule = "blanket" | "first-word" | "longest-word" | "no-opinion" | "unnamed";

export interface Bookmark {
  address: string;
  title: string;
  note: string;
  tags: string[];
  shared: boolean | null;
  savedAt: number;
}

export interface BookmarkEdit {
  title: string | null;
  note: string | null;
  tags: string[] | null;
  shared: boolean | null;
}

export interface Call {
  intent: boolean;
  action: Span | null;
  thing: Span | null;
}

export interface Card {
  id: string;
  name: string;
  synonyms: string[];
  mentions: number;
  hints: number;
  dropped: boolean;
}

export interface ChallengeView {
  challenge: Billing;
  attempt: AttemptView | null;
  ranking: Ranking | null;
}

export interface Change {
  title: string | null;
  listed: boolean | null;
  relaxed: boolean | null;
  roomsCount: boolean | null;
  consent: string | null;
  prolificCode: string | null;
  prolificRounds: number | null;
  tau: number | null;
}

export interface Checked<A> {
  answer: A;
  confirmedBy: number[];
}

export type ClientMessage = Flag | FlagMember | Hello | Host | Join | Leave | Lock | Move | Next | Ping | Queue | Ready | Remove | Skip | Start | Stop | Teach | Think | Watch;

export interface Clue {
  hint: HarvestedHint;
  accepted: boolean;
}

export interface Competition {
  challenge: Billing;
  ranking: Ranking;
}

export interface Complaint {
  reason: Reason;
  name: string | null;
  moves: Said[];
}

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

export interface Cut {
  tau: number;
  confident: Kept;
  plain: Kept;
}

export interface Debrief {
  game: string;
  problems: Reviewed[];
}

export interface Decision {
  ruling: Ruling;
  opinions: Opinion[] | null;
}

export interface Deed {
  id: string;
  time: string;
  account: string;
  address: string;
  action: string;
  summary: string;
  target: string;
  status: number;
}

export interface Dismissal {
  address: string;
}

export interface Dispute {
  id: string;
  game: string;
  text: string;
  reports: Reason[];
  passage: Disputed | null;
}

export interface Disputed {
  before: string;
  tokens: Span[];
  voters: number;
  proposals: Proposal[];
}

export interface Doorplate {
  code: string;
  form: RoomForm;
  study: Invitation;
}

export interface Enrolment {
  consents: boolean | null;
  prolific: Prolific | null;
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
  choices: string[];
}

export interface FeatureHarvest {
  name: string | null;
  accepted: Counts;
  pending: number;
  words: Word[];
  passages: Quote[];
  hints: Clue[];
}

export interface FeatureInsight {
  name: string;
  synonyms: string[];
  bars: Bar[];
  phrases: Phrase[];
}

export interface Flag {
  type: "report";
  segment: number;
  reason: Reason;
  seat: number | null;
}

export interface FlagMember {
  type: "report-member";
  member: number;
  reason: Reason;
}

export interface Forecast {
  open: number;
  votesPerPassage: number;
  votes: number;
  minutes: number;
}

export type Format = "aste" | "csv" | "json" | "jsonl" | "semeval" | "text" | "tsv" | "xlsx";

export type Frame = "bad" | "free" | "good" | "value";

export interface GameFigures {
  study: string;
  game: string;
  rehearsal: boolean;
  players: number;
  matches: number;
  segments: number;
  passed: number;
  replayed: number;
  humanMillis: number;
  answers: number;
  throughput: number;
  lifetimeMinutes: number;
  contribution: number;
  playedAgain: number;
  cameBack: number;
  seatsBySegment: number[];
}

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
  confidence: number;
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

export interface HeldPost {
  id: string;
  text: string;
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

export interface Host {
  type: "host";
  study: string;
  game: string;
  form: RoomForm;
  name: string | null;
  enrolment: Enrolment | null;
}

export interface Idle {
  type: "idle";
  room: string | null;
}

export interface Imported {
  pages: number;
  added: number;
  shared: number;
}

export interface InStudy {
  title: string;
  pseudonym: string;
  participation: Participation | null;
  reports: Reason[];
  rounds: Round[];
  challenges: Attempted[];
}

export interface Insights {
  opinions: number;
  verified: number;
  featuresInAll: number;
  features: FeatureInsight[];
}

export interface IntentStatus {
  unscored: number;
  labels: number;
  kappa: number | null;
  retrainsAt: number;
  retraining: boolean;
  trainings: IntentTraining[];
  held: number;
  heldFirst: HeldPost[];
}

export interface IntentTraining {
  labels: number;
  builtInAuc: number;
  retrainedAuc: number;
  adopted: boolean;
}

export interface Invitation {
  code: string;
  title: string;
  kind: Material;
  games: string[];
  consent: string | null;
  prolific: boolean;
}

export interface Join {
  type: "join";
  room: string;
  name: string | null;
  watching: boolean | null;
  enrolment: Enrolment | null;
}

export interface Kept {
  answers: number;
  precision: number | null;
}

export type Kind = "house" | "live" | "replay";

export interface Leave {
  type: "leave";
}

export interface Lesson {
  game: string;
  text: string;
  answers: unknown[];
  isNews: boolean;
}

export interface Lessons {
  answers: number;
  news: number;
  examples: Lesson[];
}

export interface LettingIn {
  id: string | null;
}

export interface Level {
  number: number;
  from: number;
  next: number;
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

export interface Library {
  all: number;
  found: number;
  page: OwnPage[];
}

export interface Lock {
  type: "lock";
  locked: boolean;
}

export interface Look {
  file: Options | null;
  gold: boolean | null;
  kind: Material | null;
}

export type Mark = "close" | "right" | "skipped" | "wrong";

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

export type Material = "bookmarks" | "features" | "posts" | "reviews";

export type Measure = "ban" | "clear";

export interface Member {
  account: string;
}

export interface Merging {
  into: string;
}

export interface MiningStatus {
  rows: number;
  mined: number;
  settled: number;
  retrainsAt: number;
  retraining: number | null;
  trainings: Training[];
}

export interface ModerationQueue {
  waiting: number;
  reported: Suspect[];
  banned: Suspect[];
}

export interface Moment {
  at: number;
  nodes: number;
  players: number;
  waiting: number;
  matches: number;
  segments: number;
  passed: number;
  replayed: number;
  waits: number;
  waitMillis: number;
  gaveUp: number;
  errors: number;
  moveMillis: number;
  writeMillis: number;
}

export interface Move {
  type: "move";
  id: string;
  segment: number;
  action: string;
  value: unknown | null;
}

export interface Named {
  name: string;
}

export interface Naming {
  name: string;
  synonyms: string[];
}

export type Nearness = "close" | "right" | "wrong";

export interface NewBookmark {
  address: string;
  title: string | null;
  note: string | null;
  tags: string[] | null;
  shared: boolean | null;
}

export interface Next {
  type: "next";
  segment: number;
}

export interface NextStep {
  after: number;
  step: Step;
}

export interface Nickname {
  name: string;
}

export interface NodeState {
  name: string;
  alive: boolean;
  players: number;
  waiting: number;
  matches: number;
  heapPercent: number;
}

export interface Objection {
  reason: Reason;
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

export interface Options {
  format: Format | null;
  textColumn: string | null;
  encoding: string | null;
  sheet: string | null;
}

export interface Order {
  study: string;
  title: string | null;
  kind: string | null;
  rehearsal: boolean | null;
  gold: boolean | null;
  file: Options | null;
}

export interface Overview {
  name: string;
  code: string;
  kind: Material;
  rehearsal: boolean;
  settings: Settings;
  owner: string;
  members: string[];
  rows: number;
  games: Totals[];
}

export interface OwnPage {
  id: string;
  address: string;
  link: boolean;
  title: string;
  note: string;
  tags: string[];
  subjective: string[];
  shared: boolean;
}

export interface Participation {
  consent: string;
  consented: string | null;
  prolific: Prolific | null;
  rounds: number;
}

export interface Person {
  seat: number;
  name: string;
  connected: boolean;
}

export type Phase = "failed" | "imported" | "importing" | "received";

export interface Phrase {
  text: string;
  polarity: "negative" | "neutral" | "positive";
  mentions: number;
  verified: number;
}

export interface Ping {
  type: "ping";
}

export interface Plan {
  title: string;
  opens: string;
  closes: string;
  features: number;
}

export interface PlayerData {
  name: string;
  achievements: Achievements;
  studies: InStudy[];
  bookmarks: Bookmark[];
  follows: string[];
  dismissed: string[];
}

export type Polarity = "negative" | "neutral" | "none" | "positive";

export interface Pong {
  type: "pong";
}

export interface Preview {
  column: string;
  others: string[];
  rows: Sample[];
  annotated: boolean;
}

export interface Profile {
  name: string;
  operator: boolean;
}

export interface Prolific {
  participant: string;
  study: string;
  session: string;
}

export interface Proposal {
  opinion: Opinion;
  givers: number;
  confidence: number;
}

export interface Quality {
  tau: number;
  players: number;
  spotted: number;
  votes: number;
  units: number;
  alpha: number | null;
  kappa: number | null;
  agreement: number | null;
  blind: Blind[];
  cuts: Cut[];
  forecast: Forecast;
}

export interface Queue {
  type: "queue";
  study: string;
  game: string;
  enrolment: Enrolment | null;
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
  accepted: boolean;
  gold: boolean;
}

export interface Rank {
  place: number;
  name: string;
  points: number;
  you: boolean;
}

export interface RankedPost {
  id: string;
  text: string;
  scored: ScoredPost;
  label: boolean | null;
}

export interface RankedPosts {
  posts: number;
  above: number;
  things: Wanted[];
  page: RankedPost[];
}

export interface Ranking {
  players: number;
  top: Rank[];
  you: Rank | null;
}

export interface Reading {
  opinions: Opinion[];
}

export interface Ready {
  type: "ready";
}

export type Reason = "cheating" | "offensive" | "other" | "personal" | "unreadable";

export interface Refused {
  type: "error";
  code: string;
  message: string;
  id: string | null;
}

export interface Remove {
  type: "remove";
  member: number;
}

export interface Report {
  title: string;
  texts: number;
  insights: Insights;
  excerpts: Excerpt[];
  lexicon: LexiconLine[];
}

export interface Researcher {
  name: string;
  operator: boolean;
  active: boolean;
}

export interface Reveal {
  verdict: Verdict<unknown>;
  awards: Award[];
}

export interface ReviewQueue {
  waiting: number;
  first: Dispute[];
}

export interface Reviewed {
  text: string;
  played: number;
  passed: number;
  answers: Count<unknown>[];
}

export type RoomForm = "class" | "party";

export type RoomStage = "finished" | "gathering" | "playing";

export interface RoomState {
  type: "room";
  code: string;
  form: RoomForm;
  title: string;
  games: string[];
  game: string;
  stage: RoomStage;
  locked: boolean;
  you: number;
  members: Attendee[];
  reported: number[];
}

export interface Round {
  game: string;
  finished: string;
  shown: string[];
  moves: TimedMove[];
}

export type Ruling = "drop" | "gold" | "keep";

export interface Said {
  action: string;
  value: unknown;
}

export interface Sample {
  text: string;
  opinions: Opinion[];
}

export interface Sanction {
  measure: Measure;
}

export interface ScoredPost {
  score: number;
  intent: boolean;
  action: Marked | null;
  thing: Marked | null;
}

export interface SeatView {
  kind: Kind;
  role: string;
  score: number;
  gained: number;
  streak: number;
  done: boolean;
}

export interface Secret {
  secret: string;
}

export interface SeenMove {
  seat: number;
  action: string;
  value: unknown | null;
  nearness: Nearness | null;
}

export type ServerMessage = Ack | Idle | Offer | Pong | Queued | Refused | RoomState | State | Thinking | Welcome;

export interface Settings {
  title: string;
  listed: boolean;
  relaxed: boolean;
  roomsCount: boolean;
  consent: string;
  prolificCode: string;
  prolificRounds: number;
}

export interface Setup {
  code: string;
  name: string;
  password: string;
}

export interface SharedPage {
  address: string;
  title: string;
  tags: string[];
}

export interface Sharer {
  id: string;
  name: string;
  bookmarks: number;
  followed: boolean;
}

export interface SignIn {
  name: string;
  password: string;
}

export interface Skip {
  type: "skip";
}

export interface Span {
  start: number;
  end: number;
}

export type Stage = "dealing" | "over" | "playing" | "revealing";

export interface Start {
  type: "start";
  game: string | null;
}

export interface State {
  type: "state";
  match: string;
  study: string;
  title: string;
  material: Material;
  game: string;
  room: string | null;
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

export interface Step {
  kind: StepKind;
  guess: string | null;
}

export type StepKind = "guess" | "more" | "next";

export interface Stop {
  type: "stop";
}

export interface Suggestion {
  address: string;
  title: string;
  reason: string;
}

export interface Suspect {
  player: string;
  reporters: number;
  complaints: Complaint[];
}

export interface Tally<A> {
  voters: number;
  skippers: number;
  counts: Count<A>[];
}

export interface Task {
  rounds: number;
  needed: number;
  completion: string | null;
}

export interface Teach {
  type: "teach";
  words: string;
  relaxed: boolean | null;
}

export interface Think {
  type: "think";
}

export interface Thinking {
  type: "thinking";
  seat: number;
}

export interface TimedMove {
  seat: number;
  action: string;
  value: unknown;
  atMillis: number;
}

export interface Token {
  id: string;
  label: string;
  created: string;
}

export interface Totals {
  game: string;
  problems: number;
  played: number;
  settled: number;
  gold: number;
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

export interface Transfer {
  code: string;
  minutes: number;
}

export interface TransferCode {
  code: string;
}

export interface UploadStatus {
  id: string;
  phase: Phase;
  progress: number;
  added: Added | null;
  failure: Failure | null;
}

export interface Verdict<A> {
  solvers: number[];
  helpers: number[];
  statements: Statement<A>[];
}

export interface View {
  stage: Stage;
  segment: number;
  segments: number;
  progress: number;
  you: number;
  seats: SeatView[];
  inputs: Record<string, unknown>[];
  moves: SeenMove[];
  actions: string[];
  reveal: Reveal | null;
}

export interface Wanted {
  thing: string;
  posts: number;
}

export interface Watch {
  type: "watch";
  watching: boolean;
}

export interface Weighing {
  player: string;
  finds: number;
  errs: number;
  spotted: boolean;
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
