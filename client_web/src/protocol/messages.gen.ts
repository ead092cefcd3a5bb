// Written by `deno task generate` from docs/protocol.schema.json. Do not edit.

/**
 * Euchre wire protocol 2: one msgpack map per binary frame.
 */
export type Message = ClientMessage | ServerMessage;
export type ClientMessage =
  | Hello
  | Ping
  | Create
  | Join
  | Hint
  | AskPosition
  | ListTables
  | AskLesson
  | AskSchedule
  | AskProfile
  | Forget
  | Leave
  | Rename
  | ChooseFace
  | Sit
  | Stand
  | Cover
  | SwapSeats
  | DrawPartners
  | HandSeat
  | SamePerson
  | AskToReturn
  | AnswerReturn
  | MakeHost
  | Remove
  | Readmit
  | AdmitScreen
  | Configure
  | PinCall
  | Start
  | Rematch
  | Abandon
  | Act
  | Claim
  | Skip
  | Contribute
  | Chat
  | React
  | Enrol
  | Watch
  | Replan
  | Substitute
  | Pause
  | EndRound
  | FinishNight
  | NameTeam
  | PairUp
  | ReopenNight
  | AddPlayer
  | AddTeam
  | RenamePlayer
  | ClaimPlace
  | UndoClaim
  | EnterScore
  | ClearScore
  | SetTimer
  | AskBoard
  | SignBoard
  | Compare
  | FoundLeague
  | OpenLeague
  | ListScores
  | BecomeOrganiser
  | RenameLeague
  | ConfigureSeason
  | CloseSeason
  | DeleteSeason
  | LeaveOut
  | ImportNight
  | CorrectScore
  | RenamePerson
  | ForgetPerson
  | MergePeople
  | SplitPerson
  | InviteOrganiser
  | RemoveOrganiser
  | OpenReplay
  | Upload
  | Download
  | ShowDeal
  | TryActions
  | Analyse
  | Summarise
  | CheckSketch
  | ValueSketch
  | ValueStep
  | AskPuzzle
  | Solve
  | OfferIdentity
  | ClaimIdentity
  | ListDevices
  | SignOut
  | ListOwnRooms;
export type ServerMessage =
  | Welcome
  | Pong
  | Snapshot
  | Patch
  | Advice
  | Position
  | Ack
  | Error
  | Dismissed
  | Identity
  | DeviceList
  | OwnRooms
  | Board
  | Comparison
  | Profile
  | Tables
  | LeagueView
  | Scores
  | Lesson
  | Schedule
  | Sketched
  | Valuation
  | Puzzle
  | Solution
  | Outline
  | FilePart
  | Line
  | Analysis
  | Progress
  | Summary
  | ReviewFailed;

/**
 * The first message of every connection. Answered by `welcome`.
 *
 * A token that no server could have issued is replaced by a new one. While the store is down, an
 * added device's token gets `unavailable`, and the socket is closed.
 *
 * In a room that knows the player, `name` replaces only a name that the same device's earlier
 * `hello` gave. Otherwise use `rename`.
 *
 * A `screen` leaves its player their seat. It can only `join`, `leave` and look, and is kept out
 * if its player was removed. A room holds eight.
 */
export interface Hello {
  type: "hello";
  protocol: number;
  name?: string | null;
  token?: string | null;
  /**
   * The server's, if it has one.
   */
  passphrase?: string | null;
  /**
   * A television of this token's player.
   */
  screen?: boolean;
  /**
   * Marks this member's seat for good, and keeps them off boards.
   */
  program?: boolean;
  /**
   * This client can apply a patch's `edits`, and read a night's patches as `{type: 'deflated', patch, own?}`. The bytes of each `patch` continue one raw DEFLATE stream, which lasts as long as the connection, and inflate to one `patch` message. `own` holds more of its `changes`: those that only this viewer is sent.
   */
  edits?: boolean;
  /**
   * Random, and the same on each of this client's connections.
   */
  tab?: string | null;
}
/**
 * Asks for a `pong`, to tell a quiet table from a dead connection.
 */
export interface Ping {
  type: "ping";
}
/**
 * Opens a room, with the sender as its host in seat 0; or with `night`, a game night.
 *
 * It sends a `snapshot`. A repeat finds the same room for ten minutes. With `night`, `rules.deals`
 * is the length of a round: eight, unless they give only a `target`. An organiser may add a
 * `league`.
 *
 * With `challenge`, the game has already begun, and someone who began earlier gets that room back.
 * Of `settings`, only `speed` is used. `rules` are read only for a `new` challenge: they must be
 * four-handed, and mean eight deals if they name neither `deals` nor `target`. An attempt takes
 * `act`, `claim`, `skip`, `rename`, `choose_face`, a `configure` of `speed`, and `leave`, which
 * keeps the seat. It refuses the rest with `wrong_kind_of_room`.
 */
export interface Create {
  id: string;
  type: "create";
  rules?: Rules | null;
  settings?: Partial<Settings>;
  night?: Plan | null;
  /**
   * Begins an attempt at this one, or with `new` at one with `rules`.
   */
  challenge?: string | null;
  /**
   * Keeps that attempt off the board.
   */
  off_board?: boolean;
  league?: string | null;
}
/**
 * The rules of play. A field left out has its default.
 */
export interface Rules {
  game: "euchre" | "bid";
  players: 2 | 3 | 4 | 6;
  target: 5 | 7 | 10 | 11 | 15 | 20 | 25 | 32 | 52;
  stick_the_dealer: boolean;
  canadian_loner: boolean;
  loner_lead: "left_of_dealer" | "left_of_loner";
  deck: 24 | 28 | 32 | 48;
  hand_size: 5 | 7;
  must_hold_trump: boolean;
  no_trump: boolean;
  farmers_hand: "none" | "redeal" | "swap";
  joker: boolean;
  partners_best: boolean;
  defend_alone: boolean;
  loner_euchred_points: 2 | 4;
  win_by_two: boolean;
  deals: number | null;
}
/**
 * A round lasts `deals` in the rules, or until `target` if they give that and no `deals`.
 *
 * Without fixed partners, ranking by wins and a playoff are refused with `needs_fixed_partners`.
 */
export interface Plan {
  rounds: number;
  /**
   * Fixed pairs are places 0 and 1, 2 and 3, and so on.
   */
  partners: "rotate" | "fixed";
  /**
   * What happens when the players do not fill whole tables.
   */
  spare: "bots" | "sit_out";
  /**
   * With real cards there are no bots, whatever `spare` says.
   */
  cards: "virtual" | "real";
  /**
   * Real cards: does the page ask for loners?
   */
  loners: boolean;
  /**
   * The event's name.
   */
  title: string;
  /**
   * Teams level on wins are parted by points, and then by their games together.
   */
  rank_by: "points" | "wins";
  /**
   * How many teams go on to a knockout, whose rounds follow `rounds`. With fewer teams, the best seeds have byes.
   */
  playoff: 0 | 2 | 4 | 8 | 16;
}
/**
 * Enters a room, or asks for a fresh snapshot of it.
 *
 * `room` is a code in any case or spacing, or a link. A player gets their seat back, and anyone
 * else watches. With `spectators` off, a newcomer may join while a bot has a seat, and is
 * `outside` until they are dealt in.
 *
 * With `spectators` or `newcomers` off, a screen is refused with `screen_not_admitted`, unless its
 * player is the host. So is a ninth screen, or a removed one. That error's message has six digits.
 * Join again every few seconds, until the host has sent them in `admit_screen`.
 */
export interface Join {
  id: string;
  type: "join";
  room: string;
  /**
   * An automatic return, which gives way to a newer `tab`.
   */
  resume?: boolean;
}
/**
 * Asks what a bot would do in the sender's place. Answered by `advice`.
 */
export interface Hint {
  id: string;
  type: "hint";
}
/**
 * Asks, for the seat to act, what a bot in the arena would be sent. Answered by `position`.
 */
export interface AskPosition {
  id: string;
  type: "position";
}
/**
 * Asks for the listed tables that have a free seat. Answered by `tables`. It needs no room.
 */
export interface ListTables {
  id: string;
  type: "list_tables";
}
/**
 * Answered by `lesson`. A move that the rules forbid is refused as it is at a table.
 */
export interface AskLesson {
  id: string;
  type: "lesson";
  step:
    | "trick"
    | "follow"
    | "trump"
    | "right_bower"
    | "left_bower"
    | "bower_led"
    | "partner"
    | "score"
    | "march"
    | "order"
    | "pass"
    | "discard"
    | "second_round"
    | "alone"
    | "whole_deal";
  /**
   * The learner's actions in this step so far.
   *
   * @maxItems 8
   */
  moves?: string[];
}
/**
 * Needs no room. Answered by `schedule`. Without `rounds`, it is a full schedule.
 */
export interface AskSchedule {
  id: string;
  type: "schedule";
  players: number;
  rounds?: number | null;
  partners?: "rotate" | "fixed";
}
/**
 * Asks for the sender's own profile. It needs no room.
 *
 * A stored profile that cannot be read gives `profile_damaged`. `forget` then starts a new one.
 */
export interface AskProfile {
  id: string;
  type: "profile";
}
/**
 * Erases the sender's profile, and takes their name off everything. It needs no room.
 *
 * The `ack` comes once the name is gone. The player's other devices are signed out.
 */
export interface Forget {
  id: string;
  type: "forget";
}
/**
 * Gives up the seat and the room for good.
 */
export interface Leave {
  id: string;
  type: "leave";
}
/**
 * Changes the sender's name. One that the room already has gets a number, as in "Bob (2)".
 */
export interface Rename {
  id: string;
  type: "rename";
  name: string;
}
/**
 * Changes the picture beside the sender's name.
 */
export interface ChooseFace {
  id: string;
  type: "choose_face";
  face: number | null;
}
/**
 * Takes an empty or a bot's seat: at once, or during a game from the next deal.
 */
export interface Sit {
  id: string;
  type: "sit";
  /**
   * From 0, clockwise.
   */
  seat: number;
}
/**
 * Gives up the seat, or the one that the sender was to take at the next deal, and watches.
 */
export interface Stand {
  id: string;
  type: "stand";
}
/**
 * Any player, or the host. Lets a bot play for someone who is away, until they return.
 */
export interface Cover {
  id: string;
  type: "cover";
  /**
   * From 0, clockwise.
   */
  seat: number;
}
/**
 * Host only. Exchanges two seats: at once, or during a game from the next deal.
 */
export interface SwapSeats {
  id: string;
  type: "swap_seats";
  /**
   * From 0, clockwise.
   */
  first: number;
  /**
   * From 0, clockwise.
   */
  second: number;
}
/**
 * Host only. Seats the players at random: at once, or during a game from the next deal.
 */
export interface DrawPartners {
  id: string;
  type: "draw_partners";
}
/**
 * Host only. Gives a spectator the seat of a bot or of someone away; nil frees the seat.
 */
export interface HandSeat {
  id: string;
  type: "hand_seat";
  /**
   * From 0, clockwise.
   */
  seat: number;
  member: number | null;
}
/**
 * Host only. Counts a member's results with those of the member `was`; nil undoes it.
 *
 * Two members who play at the same time are refused with `different_people`.
 */
export interface SamePerson {
  id: string;
  type: "same_person";
  /**
   * Stands for one person within one room.
   */
  member: number;
  was: number | null;
}
/**
 * Tells the host that the sender is `was`, who is in the view's `missing`. Nil withdraws it.
 */
export interface AskToReturn {
  id: string;
  type: "ask_to_return";
  was: number | null;
  /**
   * On a shared server, the hello's passphrase answers for a host who is away.
   */
  by_passphrase?: boolean;
}
/**
 * Host only. Accepted, `member` gets the name, the results and any role of `was`.
 *
 * They get the seat from the next deal, and a bot plays out the hand, which nobody is shown.
 */
export interface AnswerReturn {
  id: string;
  type: "answer_return";
  /**
   * Stands for one person within one room.
   */
  member: number;
  /**
   * Stands for one person within one room.
   */
  was: number;
  accept: boolean;
}
/**
 * Host only. Passes the role to someone who is here.
 */
export interface MakeHost {
  id: string;
  type: "make_host";
  /**
   * Stands for one person within one room.
   */
  member: number;
}
/**
 * Host only. Sends someone out of the room, erases their chat, and keeps their token out.
 *
 * Their screens go too. It also works on someone who has left, while the chat has a line of
 * theirs. Someone who stands in for the host cannot remove the host.
 */
export interface Remove {
  id: string;
  type: "remove";
  /**
   * Stands for one person within one room.
   */
  member: number;
}
/**
 * Host only. Undoes a `remove`. `member` is as in the view's `removed`.
 *
 * That person may then come back, even into a closed room.
 */
export interface Readmit {
  id: string;
  type: "readmit";
  member: number | null;
}
/**
 * Host only. Lets in whoever was told this code by `screen_not_admitted` or `room_closed`.
 */
export interface AdmitScreen {
  id: string;
  type: "admit_screen";
  code: string;
}
/**
 * Host only. `rules` replaces the rules, between games. `settings` changes the fields given.
 *
 * Another `game` or number of `players` returns a finished game's room to the lobby, and whoever
 * no longer has a seat watches. Turning `listed` on erases the chat and turns `chat` off, whatever
 * the same command says.
 */
export interface Configure {
  id: string;
  type: "configure";
  rules?: Rules | null;
  settings?: Partial<Settings>;
}
/**
 * Host only. Pins the link to a voice or video call, as the view's `call`; nil removes it.
 *
 * The server takes the link out of any text around it, and refuses all but https with `bad_link`.
 * A listed table refuses it with `listed`, and listing a table removes its call.
 */
export interface PinCall {
  id: string;
  type: "pin_call";
  link: string | null;
}
/**
 * Host only. Deals the first cards, with bots in the empty seats.
 */
export interface Start {
  id: string;
  type: "start";
}
/**
 * Any player, or the host. Starts another game.
 */
export interface Rematch {
  id: string;
  type: "rematch";
  /**
   * Changes everyone's partner.
   */
  rotate?: boolean;
  /**
   * The losers give their seats to those who have waited longest.
   */
  losers_out?: boolean;
}
/**
 * Host only. Returns to the lobby, from a game in play or a finished one.
 */
export interface Abandon {
  id: string;
  type: "abandon";
}
/**
 * Makes a move. `turn` is the view's, so that a late move cannot land on a later turn.
 */
export interface Act {
  id: string;
  type: "act";
  turn: number;
  action: string;
}
/**
 * Takes the remaining tricks, if the view says `can_claim`. The server plays the cards out.
 */
export interface Claim {
  id: string;
  type: "claim";
  turn: number;
}
/**
 * Ends this turn's pause, for the only person at a table, once they have no card to play.
 */
export interface Skip {
  id: string;
  type: "skip";
  turn: number;
}
/**
 * Adds the sender's own randomness to the shuffle that `next_commitment` stands for.
 */
export interface Contribute {
  id: string;
  type: "contribute";
  /**
   * 32 bytes, in hex.
   */
  commitment: string;
  /**
   * 32 bytes, in hex.
   */
  contribution: string;
}
/**
 * Says one line to the room. It needs `settings.chat`.
 */
export interface Chat {
  id: string;
  type: "chat";
  text: string;
}
/**
 * Shows a quick reaction, which is not kept.
 */
export interface React {
  id: string;
  type: "react";
  reaction: "nice" | "thanks" | "oops" | "wow" | "laugh" | "good_game";
}
/**
 * Game night. Joins the roster, in a bot's place or from the next round. `stand` undoes it.
 */
export interface Enrol {
  id: string;
  type: "enrol";
}
/**
 * Game night. Looks at a table, or with nil at none, while the sender has no game to play.
 */
export interface Watch {
  id: string;
  type: "watch";
  table: number | null;
}
/**
 * Game night, host only, before it begins.
 */
export interface Replan {
  id: string;
  type: "replan";
  night: Plan;
}
/**
 * Game night, host only. Puts a member, or with nil a bot, in a place.
 *
 * Before the night begins, it exchanges two people's places instead, which is how pairs are set.
 *
 * With real cards it seats a member at once, and with nil drops that player from the next round.
 */
export interface Substitute {
  id: string;
  type: "substitute";
  /**
   * An index into the roster.
   */
  place: number;
  member: number | null;
}
/**
 * Game night, host only. Stops every table, or lets them go on.
 */
export interface Pause {
  id: string;
  type: "pause";
  paused: boolean;
}
/**
 * Game night, host only. Finished deals count. `round` is the view's, to end no other.
 *
 * In a playoff, a game that has no leader is refused with `score_missing` or `tie_in_playoff`.
 */
export interface EndRound {
  id: string;
  type: "end_round";
  round: number;
}
/**
 * Game night, host only. Goes straight to the podium. Finished deals count.
 */
export interface FinishNight {
  id: string;
  type: "finish_night";
}
/**
 * Fixed partners. The host or one of its people names the team that has this place.
 *
 * An empty name takes the name away. Another team's name is refused with `name_taken`.
 */
export interface NameTeam {
  id: string;
  type: "name_team";
  /**
   * An index into the roster.
   */
  place: number;
  name: string;
}
/**
 * Fixed partners, host only. Makes two members a team, and puts them on the roster.
 *
 * With real cards, neither may have a table in this round.
 */
export interface PairUp {
  id: string;
  type: "pair_up";
  /**
   * @minItems 2
   * @maxItems 2
   *
   * Items: Stands for one person within one room.
   */
  members: number[];
}
/**
 * Real cards, host only. Goes back from the lobby to the last night's podium, to correct it.
 *
 * `abandon` then returns to the lobby as it was. Once the next night begins, it is too late.
 */
export interface ReopenNight {
  id: string;
  type: "reopen_night";
}
/**
 * Real cards, host only. Puts someone who has no phone on the roster.
 *
 * A name that is on the roster is refused with `name_taken`.
 */
export interface AddPlayer {
  id: string;
  type: "add_player";
  name: string;
}
/**
 * Real cards and fixed partners, host only. Adds two people who have no phone, as a team.
 */
export interface AddTeam {
  id: string;
  type: "add_team";
  /**
   * @minItems 2
   * @maxItems 2
   */
  names: string[];
  name?: string;
}
/**
 * Real cards, host only. Corrects the name of someone who has no phone, in a league too.
 */
export interface RenamePlayer {
  id: string;
  type: "rename_player";
  /**
   * Stands for one person within one room.
   */
  member: number;
  name: string;
}
/**
 * Real cards. The sender is this member, whom the host added, and takes over their place.
 *
 * They take that member's name and results too, and must not have played yet.
 */
export interface ClaimPlace {
  id: string;
  type: "claim_place";
  /**
   * Stands for one person within one room.
   */
  member: number;
}
/**
 * Real cards. From the host, or from this member, who claimed the wrong name.
 *
 * The name gets its place and results back, and the member gets their own name back.
 */
export interface UndoClaim {
  id: string;
  type: "undo_claim";
  /**
   * Stands for one person within one room.
   */
  member: number;
}
/**
 * Real cards. From the table until the round ends, or from the host. A second one corrects.
 *
 * Rounds count from 1 and tables from 0. If `revision` is given and is no longer the table's, a
 * different score is refused with `score_changed`. Without `loners`, they stay as they were.
 * A table that gives `revision` may also correct the round before, until `night.correct_until`.
 *
 * In a playoff a tie is refused with `tie_in_playoff`. A correction that changes who meets whom
 * there is refused with `changes_playoff`, which says what it would undo, unless `confirm` is set.
 */
export interface EnterScore {
  id: string;
  type: "enter_score";
  round: number;
  table: number;
  /**
   * By side.
   *
   * @minItems 2
   * @maxItems 2
   */
  points: number[];
  loners?: number[] | null;
  revision?: number | null;
  confirm?: boolean;
}
/**
 * Real cards. Takes a table's score away, on the same terms as `enter_score`.
 */
export interface ClearScore {
  id: string;
  type: "clear_score";
  round: number;
  table: number;
  revision?: number | null;
  confirm?: boolean;
}
/**
 * Real cards, host only. Starts a countdown for this round, or with nil clears it.
 */
export interface SetTimer {
  id: string;
  type: "set_timer";
  seconds: number | null;
}
/**
 * Asks for a challenge's board. Answered by `board`.
 *
 * An unknown code or date gives `challenge_not_found`, and counts as a wrong guess.
 */
export interface AskBoard {
  id: string;
  type: "board";
  /**
   * A challenge's code or link, or a date: `2027-01-05`.
   */
  challenge: string;
}
/**
 * Puts the sender on the board of a challenge that they have begun, or keeps them off it.
 *
 * Before the sender's `create`, it is refused with `no_attempt`.
 */
export interface SignBoard {
  id: string;
  type: "sign_board";
  /**
   * A challenge's code or link, or a date: `2027-01-05`.
   */
  challenge: string;
  shown: boolean;
  /**
   * In place of the one they finished under.
   */
  name?: string | null;
}
/**
 * Answered by `comparison`, for a challenge that the sender has finished.
 *
 * Until then it is refused with `finish_first`, as is anything else that would show the cards.
 */
export interface Compare {
  id: string;
  type: "compare";
  /**
   * A challenge's code or link, or a date: `2027-01-05`.
   */
  challenge: string;
  /**
   * A row of the sender's sheet, counted from 0.
   */
  deal: number;
}
/**
 * Makes a league, which the sender organises. Answered by `league`.
 */
export interface FoundLeague {
  id: string;
  type: "found_league";
  name: string;
}
/**
 * Asks for a season, by default the current one. Answered by `league`.
 */
export interface OpenLeague {
  id: string;
  type: "open_league";
  league: string;
  season?: number | null;
  /**
   * If the league is still at this version, only the `ack` comes.
   */
  unless_version?: number | null;
}
/**
 * Asks for a season's scores: all, or a person's, or a night's. Answered by `scores`.
 */
export interface ListScores {
  id: string;
  type: "list_scores";
  league: string;
  season: number;
  person?: number | null;
  night?: number | null;
  start?: number;
}
/**
 * Redeems an `invite_organiser`.
 */
export interface BecomeOrganiser {
  id: string;
  league: string;
  type: "become_organiser";
  secret: string;
  name?: string;
}
/**
 * Organisers only.
 */
export interface RenameLeague {
  id: string;
  league: string;
  type: "rename_league";
  name: string;
}
/**
 * Organisers only. Changes the fields that are given.
 */
export interface ConfigureSeason {
  id: string;
  league: string;
  type: "configure_season";
  season: number;
  name?: string | null;
  ranking?: Ranking | null;
}
export interface Ranking {
  by?: "total" | "average" | "best";
  /**
   * For `average`, the least to be ranked. For `best`, how many count.
   */
  nights?: number;
}
/**
 * Organisers only. Closes the current season, and begins the next under this name.
 */
export interface CloseSeason {
  id: string;
  league: string;
  type: "close_season";
  season: number;
  name: string;
}
/**
 * Organisers only. Erases its nights, and the people who have no others.
 */
export interface DeleteSeason {
  id: string;
  league: string;
  type: "delete_season";
  season: number;
}
/**
 * Organisers only. Stops a night from counting, or lets it count again.
 */
export interface LeaveOut {
  id: string;
  league: string;
  type: "leave_out";
  night: number;
  left_out?: boolean;
}
/**
 * Organisers only. Adds a night to the current season, in place of one imported for its day.
 */
export interface ImportNight {
  id: string;
  league: string;
  type: "import_night";
  date: string;
  /**
   * @minItems 1
   */
  scores: ImportedScore[];
  /**
   * Adds to that night, for a long list.
   */
  continued?: boolean;
  /**
   * Which of that day's nights it is, if there were several.
   */
  of_day?: number;
}
export interface ImportedScore {
  name: string;
  points: number;
  conceded?: number;
  /**
   * The part of `points` for byes.
   */
  bye_points?: number;
  /**
   * Unless all have one, the points decide.
   */
  rank?: number | null;
}
/**
 * Organisers only. Changes a person's score on one night.
 *
 * If that night's ranks followed its points, they still do, unless `rank` is given.
 */
export interface CorrectScore {
  id: string;
  league: string;
  type: "correct_score";
  night: number;
  person: number;
  points: number;
  conceded?: number | null;
  rank?: number | null;
}
/**
 * Organisers only.
 */
export interface RenamePerson {
  id: string;
  league: string;
  type: "rename_person";
  person: number;
  name: string;
}
/**
 * Organisers only. Erases every name that a person has had in the league. Their scores stay.
 */
export interface ForgetPerson {
  id: string;
  league: string;
  type: "forget_person";
  person: number;
}
/**
 * Organisers only. A person's scores, past and future, go to the person who has this name.
 */
export interface MergePeople {
  id: string;
  league: string;
  type: "merge_people";
  person: number;
  into: string;
}
/**
 * Organisers only. A new person takes the scores made under one handle, or on some nights.
 *
 * Both must be left with a score, or it is refused with `cannot_split`.
 */
export interface SplitPerson {
  id: string;
  league: string;
  type: "split_person";
  person: number;
  name: string;
  handle?: number | null;
  nights?: number[] | null;
}
/**
 * Organisers only. For a week, the first player who brings this random secret becomes one.
 */
export interface InviteOrganiser {
  id: string;
  league: string;
  type: "invite_organiser";
  secret: string;
}
/**
 * Organisers only. One must remain.
 */
export interface RemoveOrganiser {
  id: string;
  league: string;
  type: "remove_organiser";
  organiser: number;
}
/**
 * Answered by `outline`. Without `replay`: the finished deals of the game in view.
 */
export interface OpenReplay {
  id: string;
  type: "open_replay";
  replay?: string | null;
  /**
   * At a night: this table's game.
   */
  table?: number | null;
}
/**
 * One part of a Euchre Game Notation file. The last part is answered by `outline`.
 *
 * Send the parts in order, each within the frame limit, or the answer is `upload_broken`. A
 * match's outline has `games` and no deals: upload it again with `game`.
 */
export interface Upload {
  id: string;
  type: "upload";
  /**
   * Of the whole file, in bytes.
   */
  size: number;
  offset: number;
  data: string;
  /**
   * In the last part of a match: which of its `games` to open.
   */
  game?: number | null;
}
/**
 * Answered by `file_part`: the game in Euchre Game Notation, from this byte on.
 */
export interface Download {
  id: string;
  type: "download";
  /**
   * The `record` of an `outline`.
   */
  record: string;
  offset?: number;
}
/**
 * Answered by `line`: a deal as it was played, or one of the record's alternatives to it.
 */
export interface ShowDeal {
  id: string;
  type: "show_deal";
  /**
   * The `record` of an `outline`.
   */
  record: string;
  deal: number;
  alternative?: number | null;
}
/**
 * Answered by `line`: the first `step` recorded actions, then these, then the expert's.
 */
export interface TryActions {
  id: string;
  type: "try_actions";
  /**
   * The `record` of an `outline`.
   */
  record: string;
  deal: number;
  alternative?: number | null;
  step: number;
  actions: string[];
}
/**
 * Answered by `analysis`.
 */
export interface Analyse {
  id: string;
  type: "analyse";
  /**
   * The `record` of an `outline`.
   */
  record: string;
  deal: number;
}
/**
 * Analyses every deal, with `progress` after each. Answered by `summary`.
 */
export interface Summarise {
  id: string;
  type: "summarise";
  /**
   * The `record` of an `outline`.
   */
  record: string;
}
/**
 * Asks how much of a four-handed deal, as seat 0 remembers it, is possible.
 *
 * Answered by `sketched`. Other games are refused with `invalid_rules`.
 */
export interface CheckSketch {
  id: string;
  rules?: Rules | null;
  /**
   * The player's side first.
   *
   * @minItems 2
   * @maxItems 2
   */
  score?: number[];
  /**
   * As it was dealt.
   */
  hand?: string[];
  upcard?: string | null;
  dealer?: number | null;
  /**
   * Every seat's, in turn, but for a discard or a gift that the player did not see. The player's own `swap` is followed by `take CARD` for each card of the kitty.
   */
  actions?: string[];
  /**
   * Asks about the moment before this action. Nil: after the last.
   */
  step?: number | null;
  type: "check_sketch";
}
/**
 * Answered by `valuation`, if the player has a choice at that moment.
 *
 * Otherwise it fails with `no_choice` or `impossible_position`.
 */
export interface ValueSketch {
  id: string;
  rules?: Rules | null;
  /**
   * The player's side first.
   *
   * @minItems 2
   * @maxItems 2
   */
  score?: number[];
  /**
   * As it was dealt.
   */
  hand?: string[];
  upcard?: string | null;
  dealer?: number | null;
  /**
   * Every seat's, in turn, but for a discard or a gift that the player did not see. The player's own `swap` is followed by `take CARD` for each card of the kitty.
   */
  actions?: string[];
  /**
   * Asks about the moment before this action. Nil: after the last.
   */
  step?: number | null;
  type: "value_sketch";
}
/**
 * Answered by `valuation`: of a choice in a replay, from what its player could know.
 */
export interface ValueStep {
  id: string;
  type: "value_step";
  /**
   * The `record` of an `outline`.
   */
  record: string;
  deal: number;
  step: number;
}
/**
 * Answered by `puzzle`: one near the sender's level, unless `key` or `mistakes` is given.
 *
 * It may be refused with `puzzle_not_found`, or with `no_mistake_due`.
 */
export interface AskPuzzle {
  id: string;
  type: "puzzle";
  theme?: ("ordering" | "calling" | "going_alone" | "discarding" | "leading" | "following") | null;
  /**
   * Asks for this puzzle, as a link does.
   */
  key?: string | null;
  /**
   * Asks for whichever of the sender's own mistakes is due first.
   */
  mistakes?: boolean;
}
/**
 * Answered by `solution`. Only a first answer moves the sender's level, or a mistake's date.
 */
export interface Solve {
  id: string;
  type: "solve";
  /**
   * Tells nothing of the answer.
   */
  key: string;
  /**
   * Nil gives up, which counts as a wrong answer.
   */
  action?: string | null;
}
/**
 * Lets the first device that claims this secret, within ten minutes, become the sender.
 *
 * Make `secret` random. The server masks the parcel with it, and stores neither it nor the token.
 * A `lasting` offer is kept as long as the profile. A second lasting offer replaces the first, and
 * signs out every device but the sender.
 */
export interface OfferIdentity {
  id: string;
  type: "offer_identity";
  secret: string;
  /**
   * Passed on to that device.
   */
  parcel: string;
  /**
   * Any number may claim it, until another lasting one replaces it.
   */
  lasting?: boolean;
}
/**
 * Asks to become the player who sent an `offer_identity`. Answered by `identity`.
 *
 * An offer that is unknown, used or too old is refused with `move_expired`.
 */
export interface ClaimIdentity {
  id: string;
  type: "claim_identity";
  secret: string;
}
/**
 * Asks which devices are the sender's player. Answered by `devices`.
 */
export interface ListDevices {
  id: string;
  type: "list_devices";
}
/**
 * Makes one device's token useless. Another device's sign-out also ends the lasting link.
 *
 * A signed-out device gets `signed_out`, and if it was in a room its socket is closed. Its
 * next `hello` is welcomed as a new player's.
 */
export interface SignOut {
  id: string;
  type: "sign_out";
  /**
   * Its id in `devices`. Nil is the sender's, which gives up its seats.
   */
  device: string | null;
}
/**
 * Asks for the sender's rooms, challenges and leagues. Answered by `own_rooms`.
 */
export interface ListOwnRooms {
  id: string;
  type: "list_own_rooms";
  /**
   * Rooms to report on besides the last 20 entered.
   *
   * @maxItems 40
   */
  known?: string[];
}
/**
 * Answers `hello`.
 */
export interface Welcome {
  type: "welcome";
  protocol: number;
  /**
   * The player's secret identity. Send it in every later hello.
   */
  token: string;
  /**
   * Where room links should point, if it is set.
   */
  public_url: string | null;
  /**
   * Changes whenever the web page does.
   */
  build: string;
  /**
   * Milliseconds since 1970, by the server's clock.
   */
  time: number;
  /**
   * The hello's was wrong. Each use of it counts as a guess.
   */
  wrong_passphrase?: boolean;
  /**
   * The hello's token was signed out, so this is a new player's.
   */
  signed_out?: boolean;
  /**
   * This node is compiling its bots, so `casual` stands in.
   */
  bots_warming_up?: boolean;
}
/**
 * Answers `ping`.
 */
export interface Pong {
  type: "pong";
  /**
   * Of the room that this connection is in.
   */
  version: number | null;
  /**
   * False while the server cannot store moves.
   */
  available: boolean;
  /**
   * Milliseconds since 1970, by the server's clock.
   */
  time: number;
  /**
   * As in `welcome`. It may change.
   */
  public_url?: string | null;
  /**
   * As in `welcome`.
   */
  bots_warming_up?: boolean;
  /**
   * This node lately had a cheaper level move a bot in this room.
   */
  bots_hurried?: boolean;
}
/**
 * The whole view. It may come at any time, and replaces what the client holds.
 */
export interface Snapshot {
  type: "snapshot";
  room: string;
  version: number;
  /**
   * Who the viewer is in this room.
   */
  member: number;
  view: View;
}
/**
 * What one viewer sees of a room. Lists by seat or by side are as long as the game needs.
 *
 * A trick's last card empties `trick` and fills `last_trick` in the same patch. `hand` is empty
 * between deals and before a blind call. Read a result from `lineup` and not from `seats`, which
 * may have changed since.
 *
 * In a night, `status` is the whole night's and `turn` is one table's, and a `snapshot` moves the
 * viewer to another table. With real cards, `table` is always nil. In an attempt at a challenge,
 * `next_commitment` is always nil, and `revealed` is nil until the end.
 */
export interface View {
  host: number | null;
  /**
   * The first twenty.
   */
  spectators: Person[];
  /**
   * Past a hundred, it may lag by a second.
   */
  spectator_count: number;
  /**
   * Televisions, which are not spectators.
   */
  screens: Person[];
  removed: Removed[];
  tally: Standing[];
  aliases: Alias[];
  missing: Missing[];
  to_act: number | null;
  /**
   * The trick in progress, from its lead.
   */
  trick: Play[];
  /**
   * @minItems 2
   * @maxItems 6
   */
  hand_sizes: number[];
  last_trick: Trick | null;
  /**
   * @minItems 2
   * @maxItems 6
   */
  tricks_won: number[];
  /**
   * Nil in the lobby.
   */
  phase:
    | (
        | "order"
        | "call"
        | "blind_call"
        | "bid"
        | "discard"
        | "declare"
        | "give"
        | "defend"
        | "play"
        | "over"
      )
    | null;
  dealer: number | null;
  /**
   * Nil in the lobby, and in Bid Euchre.
   */
  upcard: string | null;
  upcard_state: ("up" | "taken" | "down") | null;
  bids: Bid[];
  contract: Contract | null;
  /**
   * Nil for a spectator.
   */
  seat: number | null;
  /**
   * Sorted for display, trump first.
   *
   * Items: A rank of 789TJQKA and a suit of cdhs, or B, the joker.
   */
  hand: string[];
  /**
   * Empty unless it is this viewer's move.
   */
  legal: string[];
  /**
   * The remaining tricks are sure to be theirs.
   */
  can_claim: boolean;
  status: "lobby" | "playing" | "finished";
  /**
   * The room is closed to this viewer: no cards show.
   */
  outside: boolean;
  /**
   * @minItems 2
   * @maxItems 6
   */
  seats: SeatView[];
  /**
   * By seat: the side that it scores for.
   *
   * @minItems 2
   * @maxItems 6
   */
  sides: number[];
  rules: Rules;
  /**
   * Of the finished game, if any.
   */
  played_rules: Rules | null;
  settings: Settings;
  /**
   * When this game began. Nil in the lobby.
   */
  started: number | null;
  /**
   * Grows with every game action, and nothing else.
   */
  turn: number;
  /**
   * When the turn clock runs out.
   */
  clock_ends: number | null;
  /**
   * By seat: when a bot steps in for someone away.
   */
  cover_at: (number | null)[];
  /**
   * @minItems 2
   * @maxItems 3
   */
  score: number[];
  /**
   * This game's last 64 finished deals.
   */
  sheet: DealResult[];
  /**
   * Nil until then, and in a tie.
   */
  winner: number | null;
  /**
   * Empty until the game is over.
   */
  lineup: Credit[];
  /**
   * `rematch` would take `losers_out`.
   */
  can_rotate_out: boolean;
  /**
   * The last thirty lines.
   */
  chat: ChatLine[];
  /**
   * Nil for all but the players and the host.
   */
  call: Call | null;
  /**
   * To the secret of the current deal.
   */
  commitment: string | null;
  /**
   * To that of the next deal.
   */
  next_commitment: string | null;
  /**
   * Of the last deal on the sheet.
   */
  revealed: Reveal | null;
  /**
   * A finished game is at /g/REPLAY.
   */
  replay: string | null;
  /**
   * Nil unless it is an attempt.
   */
  challenge: ChallengeView | null;
  /**
   * Nil in an ordinary room.
   */
  night: NightView | null;
  /**
   * Of the rounds that are over.
   */
  night_games: NightGame[];
  /**
   * In a game night, the table in view.
   */
  table: number | null;
}
export interface Person {
  /**
   * Stands for one person within one room.
   */
  member: number;
  name: string;
}
/**
 * Someone whom the host removed. Release 1.1 kept neither field, which leaves nil and "".
 */
export interface Removed {
  member: number | null;
  name: string;
}
/**
 * One person's games since the room last stood idle for six hours.
 */
export interface Standing {
  /**
   * Stands for one person within one room.
   */
  member: number;
  name: string;
  games: number;
  wins: number;
}
/**
 * The host has said that these are one person. Their results are shown under `was`.
 *
 * That holds in `lineup`, `tally` and a night's standings. `sheet` keeps whoever was dealt in.
 */
export interface Alias {
  /**
   * Stands for one person within one room.
   */
  member: number;
  /**
   * Stands for one person within one room.
   */
  was: number;
}
/**
 * Someone who is away from their seat, their place at a night or the host's role.
 */
export interface Missing {
  /**
   * Stands for one person within one room.
   */
  member: number;
  name: string;
  /**
   * Who has sent `ask_to_return` for it.
   */
  claimant: Person | null;
}
export interface Play {
  /**
   * From 0, clockwise.
   */
  seat: number;
  /**
   * A rank of 789TJQKA and a suit of cdhs, or B, the joker.
   */
  card: string;
}
export interface Trick {
  plays: Play[];
  /**
   * From 0, clockwise.
   */
  winner: number;
}
/**
 * Any action but a play. Cards that were passed face down are left out.
 */
export interface Bid {
  /**
   * From 0, clockwise.
   */
  seat: number;
  action: string;
}
export interface Contract {
  /**
   * From 0, clockwise.
   */
  maker: number;
  /**
   * In `low`, the lowest card of the suit led wins.
   */
  trump: "c" | "d" | "h" | "s" | "nt" | "low";
  /**
   * A loner, or in Bid Euchre a moon.
   */
  alone: boolean;
  lone_defender: number | null;
  /**
   * The suit whose jack is a trump.
   */
  left_bower_suit: ("c" | "d" | "h" | "s") | null;
  /**
   * Items: From 0, clockwise.
   */
  sitting_out: number[];
  /**
   * The tricks promised. Nil but in Bid Euchre.
   */
  bid: number | null;
  /**
   * All other seats defend together.
   *
   * Items: From 0, clockwise.
   */
  makers: number[];
  /**
   * Tricks in all, those already taken included.
   */
  makers_need: number;
  /**
   * The same, to stop the makers.
   */
  defenders_need: number;
}
export interface SeatView {
  /**
   * The person's name, or else the seat's bot's.
   */
  name: string;
  /**
   * Nil: free, and played by a bot.
   */
  member: number | null;
  away: boolean;
  /**
   * A bot plays until the person returns.
   */
  covered: boolean;
  /**
   * The member said `program` in a `hello`.
   */
  is_program: boolean;
  /**
   * Nil for a bot, or if none was chosen.
   */
  face: number | null;
  /**
   * Who moves here at the next deal.
   */
  incoming: Person | null;
}
/**
 * How the table runs. Unlike the rules, these may change during a game.
 */
export interface Settings {
  speed: "relaxed" | "normal" | "fast";
  hints: boolean;
  /**
   * By seat: the level of a bot that plays there. The server cuts the list to the table's size, or repeats its last level.
   *
   * @minItems 2
   * @maxItems 6
   */
  bots: ("casual" | "strong" | "expert")[];
  /**
   * Seconds that another player waits for someone who is away before a bot covers. Nil: only when asked.
   */
  cover_after: number | null;
  /**
   * Seconds for a move, after which a bot makes it. Nil: no clock.
   */
  turn_clock: number | null;
  /**
   * May people who are not here yet join?
   */
  newcomers: boolean;
  /**
   * May people without a seat watch a game?
   */
  spectators: boolean;
  /**
   * Is the table offered to strangers? Listing it turns `chat` off.
   */
  listed: boolean;
  /**
   * May people type lines? Reactions are always on.
   */
  chat: boolean;
}
export interface DealResult {
  /**
   * From 0, clockwise.
   */
  dealer: number;
  contract: Contract | null;
  outcome: "made" | "march" | "euchre" | "set" | "passed" | "redeal";
  /**
   * @minItems 2
   * @maxItems 3
   */
  tricks: number[];
  /**
   * @minItems 2
   * @maxItems 3
   */
  points: number[];
  /**
   * The game's score after this deal.
   *
   * @minItems 2
   * @maxItems 3
   */
  score: number[];
  /**
   * By seat.
   */
  players: Sitter[];
}
/**
 * Whoever a seat's cards were dealt to, under the name that they had then.
 *
 * Someone whom a bot covered is still that seat's player.
 */
export interface Sitter {
  /**
   * Nil for a bot.
   */
  member: number | null;
  name: string;
}
/**
 * Someone who was dealt into at least half of a game's deals, and so has its result.
 */
export interface Credit {
  /**
   * Nil for a bot.
   */
  member: number | null;
  name: string;
  /**
   * The one they played for most; in a tie, last.
   */
  side: number;
}
export interface ChatLine {
  /**
   * Grows by one with each line said.
   */
  number: number;
  /**
   * Stands for one person within one room.
   */
  member: number;
  name: string;
  text: string;
}
export interface Call {
  /**
   * Always https.
   */
  link: string;
  /**
   * The link's host, in ASCII, with its port if any.
   */
  site: string;
}
/**
 * What a finished deal's shuffle was made from.
 */
export interface Reveal {
  /**
   * 32 bytes, in hex.
   */
  secret: string;
  /**
   * By seat.
   */
  contributions: (string | null)[];
}
export interface ChallengeView {
  /**
   * It is at /c/CODE. For the daily deals, their date.
   */
  code: string;
  is_daily: boolean;
  /**
   * An attempt that ends later is on no board.
   */
  closes: number;
}
/**
 * `roster` is by place, and can grow during the night. `standings` has the best first.
 */
export interface NightView {
  phase: "lobby" | "seating" | "playing" | "finished";
  plan: Plan;
  /**
   * From 1; while seating, the one about to start.
   */
  round: number;
  paused: boolean;
  /**
   * While seating, when the round starts.
   */
  starts_at: number | null;
  /**
   * Tells a room's nights apart.
   */
  began_at: number | null;
  timer: RoundTimer | null;
  /**
   * The code of the league that it counts in.
   */
  league: string | null;
  /**
   * Why it does not count in its room's league.
   */
  league_objection:
    ("not_organiser" | "league_full" | "league_not_found" | "season_deleted") | null;
  roster: Entrant[];
  tables: NightTable[];
  /**
   * Who sits this round out. A place with no table and no bye is unused.
   *
   * Items: An index into the roster.
   */
  byes: number[];
  /**
   * Until they have a place again.
   */
  substituted: Substitution[];
  standings: NightStanding[];
  /**
   * With fixed partners. The best first.
   */
  teams: NightTeam[];
  /**
   * Every round of the playoff, with the final last. Empty until drawn.
   */
  bracket: PlayoffRound[];
  /**
   * Real cards: of rounds that are over. Until entered, ranks may change.
   */
  missing_scores: MissingScore[];
  /**
   * Real cards: how long a table may correct the round that ended last.
   */
  correct_until: number | null;
  /**
   * What `undo_claim` can undo.
   */
  claims: ClaimedName[];
  /**
   * Is there a night for `reopen_night`?
   */
  can_reopen: boolean;
}
export interface RoundTimer {
  /**
   * Nil while the night is paused.
   */
  ends_at: number | null;
  /**
   * Milliseconds, when it last started or stopped.
   */
  left: number;
}
export interface Entrant {
  name: string;
  /**
   * Nil: a bot, whose place is free.
   */
  member: number | null;
  away: boolean;
  /**
   * The host added them by name.
   */
  phoneless?: boolean;
  /**
   * Real cards: this round is their last.
   */
  dropped?: boolean;
}
export interface NightTable {
  /**
   * In seat order.
   *
   * Items: An index into the roster.
   */
  places: number[];
  /**
   * @minItems 2
   * @maxItems 3
   */
  score: number[];
  /**
   * Played so far.
   */
  deals: number;
  done: boolean;
  /**
   * Real cards: grows whenever a score changes.
   */
  revision?: number;
  /**
   * The last three. The last one counts.
   */
  entries?: ScoreEntry[];
  /**
   * A virtual playoff game was tied, so one deal decides.
   */
  extra_deal?: boolean;
}
export interface ScoreEntry {
  /**
   * The name of whoever entered it.
   */
  by: string;
  /**
   * By side.
   *
   * @minItems 2
   * @maxItems 2
   */
  points: number[];
  /**
   * By seat.
   *
   * @minItems 4
   * @maxItems 4
   */
  loners: number[];
}
export interface Substitution {
  /**
   * Whose place the host gave away.
   */
  member: number;
  /**
   * The name of whoever took it.
   */
  by: string;
}
export interface NightStanding {
  /**
   * From 1, shared in a tie and by a fixed pair. Nil for a bot, and for someone whose every deal a bot played.
   */
  rank: number | null;
  member: number | null;
  name: string;
  /**
   * Points for each round's worth of deals.
   */
  per_round: number;
  points: number;
  conceded: number;
  deals: number;
  /**
   * Marches made alone.
   */
  loners: number;
  /**
   * Dealt to the other side.
   */
  euchres: number;
  /**
   * Played under half as many deals as the busiest, so comes last.
   */
  under_half: boolean;
  /**
   * What puts this rank ahead of the next, if their points are level.
   */
  tie_break: ("conceded" | "loners" | "euchres") | null;
}
/**
 * A fixed pair, with its results before the playoff. A substitute carries the team on.
 */
export interface NightTeam {
  /**
   * Counts teams. Shared in a tie. Nil for bots.
   */
  rank: number | null;
  /**
   * Unless `named`, its people's names, in English.
   */
  name: string;
  named: boolean;
  /**
   * Its two people, or one who has no partner.
   */
  names: string[];
  /**
   * As in `names`. Nil: a bot.
   */
  members: (number | null)[];
  /**
   * Empty once it has left the roster.
   *
   * Items: An index into the roster.
   */
  places: number[];
  games: number;
  wins: number;
  points: number;
  conceded: number;
  /**
   * Points for each whole game.
   */
  per_round: number;
  /**
   * Each counts at the team's own average.
   */
  byes: number;
  /**
   * What puts this rank ahead of the next, if they are level.
   */
  tie_break: ("conceded" | "loners" | "euchres" | "points" | "head_to_head") | null;
  seed: number | null;
}
export interface PlayoffRound {
  /**
   * As `night.round` counts.
   */
  round: number;
  games: PlayoffGame[];
}
/**
 * One pairing of the bracket. Its winner goes to game `index // 2` of the next round.
 */
export interface PlayoffGame {
  /**
   * Two. Nil: a bye, or a team that is not yet known.
   */
  seeds: (number | null)[];
  /**
   * Nil unless it has been seated.
   */
  table: number | null;
  /**
   * In the order of `seeds`.
   */
  score: number[] | null;
  winner: number | null;
  /**
   * A team withdrew.
   */
  walkover: boolean;
}
export interface MissingScore {
  round: number;
  table: number;
}
export interface ClaimedName {
  /**
   * Who claimed it.
   */
  member: number;
  name: string;
}
/**
 * An extra deal in a playoff is listed as another game at the same table.
 */
export interface NightGame {
  round: number;
  table: number;
  /**
   * By seat, whoever was dealt in most often.
   */
  names: string[];
  /**
   * By side, all who were dealt into at least half of the deals. Nil if no seat changed hands, since `names` then says the same.
   */
  sides: string[][] | null;
  /**
   * @minItems 2
   * @maxItems 3
   */
  score: number[];
  /**
   * Empty with real cards.
   */
  replay: string;
  /**
   * Real cards: grows whenever a score changes.
   */
  revision?: number;
  /**
   * By seat.
   *
   * @minItems 4
   * @maxItems 4
   */
  loners?: number[];
  /**
   * Real cards: it has no score.
   */
  unscored?: boolean;
}
/**
 * Applies to the view at version `since`. On any other version, join again.
 */
export interface Patch {
  type: "patch";
  since: number;
  version: number;
  changes: Partial<View>;
  /**
   * Only if `hello` asked for them: an edit for `night` or `night_games`, which are large. A move to another table then comes as a patch too. The edit `[value]` replaces the old value, and a whole number is added to it. For a map, `{key: edit}` edits those keys. For a list, `{pieces}` are joined: `[start, count]` copies old items, `[start, count, edit]` also edits each of them, and `[value]` is one new item.
   */
  edits?: {
    [k: string]: unknown;
  };
  events: (Dealt | Acted | TrickWon | DealEnded | GameEnded | Notice | Reacted)[];
}
export interface Dealt {
  type: "dealt";
  /**
   * From 0, clockwise.
   */
  dealer: number;
}
/**
 * An action with face-down cards appears as its verb alone.
 */
export interface Acted {
  type: "acted";
  /**
   * From 0, clockwise.
   */
  seat: number;
  action: string;
}
export interface TrickWon {
  type: "trick_won";
  trick: Trick;
}
export interface DealEnded {
  type: "deal_ended";
  result: DealResult;
}
export interface GameEnded {
  type: "game_ended";
  winner: number | null;
}
/**
 * A sentence for the whole table, such as who takes a seat.
 */
export interface Notice {
  type: "notice";
  text: string;
  sentence: Sentence;
  about?: About;
}
/**
 * Names a message of the server's catalogue. Keys change freely from release to release.
 */
export interface Sentence {
  key: string;
  /**
   * Each is text, a number, a sentence, or a list of them.
   */
  arguments: {
    [k: string]: unknown;
  };
}
/**
 * The person whom a notice is about, and the same sentence said to them.
 */
export interface About {
  /**
   * Stands for one person within one room.
   */
  member: number;
  text: string;
  sentence: Sentence;
}
export interface Reacted {
  type: "reacted";
  /**
   * Stands for one person within one room.
   */
  member: number;
  name: string;
  reaction: "nice" | "thanks" | "oops" | "wow" | "laugh" | "good_game";
}
/**
 * Answers `hint`. Nothing has been played.
 */
export interface Advice {
  type: "advice";
  id: string;
  turn: number;
  action: string;
  reason: string;
  reason_sentences: Sentence[];
}
/**
 * Answers `position`.
 */
export interface Position {
  type: "position";
  id: string;
  /**
   * For the `act` that follows.
   */
  turn: number;
  /**
   * As in the manual's Writing a bot.
   */
  position: {
    [k: string]: unknown;
  };
}
/**
 * The command is stored. This follows the patch that shows its effect.
 */
export interface Ack {
  type: "ack";
  id: string;
}
/**
 * Refused, and nothing changed; but after `unavailable`, send the same command again.
 */
export interface Error {
  type: "error";
  id?: string | null;
  code: string;
  /**
   * In English.
   */
  message: string;
  /**
   * Nil if only programs cause it.
   */
  sentence?: Sentence | null;
}
/**
 * This connection is out of the room. Do not join again unless the person asks to.
 *
 * The reason `replaced` means that a newer connection of the same player has entered the room.
 */
export interface Dismissed {
  type: "dismissed";
  reason: "replaced" | "removed" | "left" | "closed";
  /**
   * In English.
   */
  message: string;
  sentence: Sentence;
}
/**
 * What another device left with `offer_identity`.
 */
export interface Identity {
  type: "identity";
  id: string;
  /**
   * For later hellos. Nil if the sender is that player.
   */
  token: string | null;
  parcel: string;
}
/**
 * Answers `list_devices`.
 */
export interface DeviceList {
  type: "devices";
  id: string;
  /**
   * Oldest first.
   */
  devices: Device[];
  /**
   * The SHA-256, in hex, of their lasting offer's secret.
   */
  link: string | null;
}
export interface Device {
  id: string;
  /**
   * Such as `Safari (iPhone)`. Empty if that is not known.
   */
  label: string;
  /**
   * Nil if that is not known, as for the first.
   */
  added: number | null;
  /**
   * The player began on it.
   */
  is_first: boolean;
  is_this: boolean;
}
/**
 * The rooms that the player can go back to, and up to 20 challenges and 20 leagues.
 */
export interface OwnRooms {
  type: "own_rooms";
  id: string;
  /**
   * Latest first.
   */
  rooms: OwnRoom[];
  /**
   * Those of `known` that are over, or closed to the player.
   */
  gone: string[];
  /**
   * The last to close come first.
   */
  challenges: OwnChallenge[];
  /**
   * Those that the player organises come first.
   */
  leagues: OwnLeague[];
}
export interface OwnRoom {
  code: string;
  status: "lobby" | "playing" | "finished";
  game: "euchre" | "bid";
  players: 2 | 3 | 4 | 6;
  /**
   * The names of the other players.
   */
  company: string[];
  /**
   * The player's side first. Empty for a night.
   */
  score: number[];
  /**
   * The name of whoever is to move at the player's table.
   */
  to_act: string | null;
  is_own_turn: boolean;
  night: boolean;
  /**
   * The code of the challenge that it is an attempt at.
   */
  challenge: string | null;
  /**
   * When the player last came or went.
   */
  visited: number;
}
export interface OwnChallenge {
  code: string;
  is_daily: boolean;
  /**
   * Milliseconds since 1970, by the server's clock.
   */
  closes: number;
  /**
   * Nil unless the player has finished.
   */
  margin: number | null;
}
export interface OwnLeague {
  code: string;
  name: string;
}
/**
 * A challenge's leaderboard, with the sender's own attempt.
 */
export interface Board {
  type: "board";
  id: string;
  /**
   * Best first: the top, and those near the sender.
   */
  entries: BoardEntry[];
  /**
   * On the whole board.
   */
  players: number;
  challenge: ChallengeView;
  rules: Rules;
  is_open: boolean;
  /**
   * Nil until the sender has begun.
   */
  attempt: OwnAttempt | null;
  /**
   * Days in a row that the sender finished, up to this one.
   */
  streak: number;
}
export interface BoardEntry {
  /**
   * One more than the number with a better margin.
   */
  rank: number;
  name: string;
  /**
   * The player's points less the opponents'.
   */
  margin: number;
  you: boolean;
}
export interface OwnAttempt {
  room: string;
  /**
   * The player is on the board, or will be.
   */
  shown: boolean;
  /**
   * It was finished, or its room has expired.
   */
  is_over: boolean;
  /**
   * Nil until then, and after `forget`.
   */
  finish: OwnFinish | null;
}
export interface OwnFinish {
  /**
   * The player's points less the opponents'.
   */
  margin: number;
  /**
   * That this margin has on the board, or would have.
   */
  rank: number;
  /**
   * The others on the board who have this margin.
   */
  tied_with: number;
  /**
   * Nobody else has finished, on the board or off it.
   */
  is_only: boolean;
  /**
   * The rows of the sheet.
   */
  deals: number;
  replay: string;
  /**
   * The challenge had closed, so it is on no board.
   */
  is_late: boolean;
}
/**
 * One of the sender's deals, beside what others did with the same cards.
 */
export interface Comparison {
  type: "comparison";
  id: string;
  /**
   * As it was dealt to the sender.
   *
   * Items: A rank of 789TJQKA and a suit of cdhs, or B, the joker.
   */
  hand: string[];
  /**
   * A rank of 789TJQKA and a suit of cdhs, or B, the joker.
   */
  upcard: string;
  result: DealResult;
  /**
   * The player's points less the opponents'.
   */
  margin: number;
  /**
   * Nil if the server is too busy to work it out.
   */
  expert: Rival | null;
  /**
   * Those at the top of the board who are in the sample.
   */
  rivals: Rival[];
  /**
   * Nil if nobody else has played this deal.
   */
  others: Others | null;
}
/**
 * Someone else in the sender's seat, with the same cards.
 */
export interface Rival {
  name: string;
  /**
   * The player's points less the opponents'.
   */
  margin: number;
  /**
   * Nil if they made the same moves.
   */
  parting: Parting | null;
}
/**
 * The first of the sender's moves that another line does not share.
 */
export interface Parting {
  /**
   * In the deal's replay, counted from 0.
   */
  step: number;
  yours: string;
  theirs: string;
}
/**
 * Everyone else who finished. Of a large number, a random sample.
 */
export interface Others {
  players: number;
  /**
   * Their mean.
   */
  margin: number;
  majority: Majority | null;
}
/**
 * The first point at which more people chose some other move than chose the sender's.
 */
export interface Majority {
  /**
   * In the deal's replay, counted from 0.
   */
  step: number;
  yours: string;
  theirs: string;
  /**
   * The others who reached that point.
   */
  faced: number;
  /**
   * Those of them who chose `theirs`.
   */
  chose: number;
  /**
   * Their mean.
   */
  margin: number;
}
/**
 * Its own figures are totals over all the player's games.
 */
export interface Profile {
  games: number;
  wins: number;
  /**
   * That the player was dealt into.
   */
  deals: number;
  /**
   * Deals in which the player was the maker.
   */
  calls: number;
  /**
   * Marches included. The rest were euchred, or set.
   */
  calls_made: number;
  marches: number;
  loners: number;
  loner_marches: number;
  /**
   * Of the player's opponents.
   */
  euchres: number;
  type: "profile";
  id: string;
  kinds: KindFigures[];
  with_people: Wins;
  streaks: Streaks;
  /**
   * Those with most games come first.
   */
  companions: Companion[];
  /**
   * Ten games to each, oldest first. The last has fewer.
   */
  trend: Figures[];
  /**
   * Newest first.
   */
  recent: ProfileGame[];
  /**
   * When the first game ended.
   */
  since: number | null;
  /**
   * Unless the player finishes another game by then.
   */
  expires: number | null;
  /**
   * The SHA-256, in hex, of their lasting offer's secret.
   */
  link: string | null;
  /**
   * Nil before any deal is graded.
   */
  skill?: Skill | null;
  /**
   * Nil if there is none to keep.
   */
  practice?: Practice | null;
  /**
   * Those still to be learnt.
   */
  mistakes?: OwnMistake[];
}
export interface KindFigures {
  games: number;
  wins: number;
  /**
   * That the player was dealt into.
   */
  deals: number;
  /**
   * Deals in which the player was the maker.
   */
  calls: number;
  /**
   * Marches included. The rest were euchred, or set.
   */
  calls_made: number;
  marches: number;
  loners: number;
  loner_marches: number;
  /**
   * Of the player's opponents.
   */
  euchres: number;
  kind: "four_handed" | "two_handed" | "three_handed" | "six_handed" | "bid" | "unknown";
}
export interface Wins {
  games: number;
  wins: number;
}
export interface Streaks {
  /**
   * Wins in a row, or if negative, losses. A tie ends either.
   */
  current: number;
  most_wins: number;
  most_losses: number;
}
/**
 * Someone whom the player has played with or against. The wins are the player's.
 */
export interface Companion {
  name: string;
  bot: boolean;
  as_partner: Wins;
  as_opponent: Wins;
}
export interface Figures {
  games: number;
  wins: number;
  /**
   * That the player was dealt into.
   */
  deals: number;
  /**
   * Deals in which the player was the maker.
   */
  calls: number;
  /**
   * Marches included. The rest were euchred, or set.
   */
  calls_made: number;
  marches: number;
  loners: number;
  loner_marches: number;
  /**
   * Of the player's opponents.
   */
  euchres: number;
}
export interface ProfileGame {
  replay: string;
  /**
   * False once the replay has expired.
   */
  has_replay: boolean;
  /**
   * Milliseconds since 1970, by the server's clock.
   */
  ended: number;
  kind: "four_handed" | "two_handed" | "three_handed" | "six_handed" | "bid" | "unknown";
  result: "won" | "lost" | "tied";
  /**
   * The player's side first, and then the others.
   */
  score: number[];
  partners: string[];
  opponents: string[];
  /**
   * In the last deal that the player was dealt into.
   */
  seat: number;
  /**
   * Who the player is in the replay's deals.
   *
   * Items: Stands for one person within one room.
   */
  members: number[];
  figures: Figures;
}
/**
 * The coach's grade for the player's choices in the four-handed game.
 */
export interface Skill {
  /**
   * The graded deals that the figure rests on.
   */
  deals: number;
  /**
   * The expected points that the choices gave up, for each deal. Near the end of a game, points count by what they do to the chance of winning. It can be just below 0.
   */
  loss: number;
  /**
   * The standard error of `loss`.
   */
  error: number;
  /**
   * Their losses add up to `loss`.
   */
  kinds: KindLoss[];
  /**
   * The last 26 that have a graded deal, oldest first.
   */
  weeks: WeekLoss[];
  /**
   * Where the bots stand on the same scale.
   */
  levels: LevelLoss[];
  /**
   * Nil until the coach has flagged a choice.
   */
  habit: CostliestHabit | null;
}
export interface KindLoss {
  /**
   * The graded deals that the figure rests on.
   */
  deals: number;
  /**
   * The expected points that the choices gave up, for each deal. Near the end of a game, points count by what they do to the chance of winning. It can be just below 0.
   */
  loss: number;
  /**
   * The standard error of `loss`.
   */
  error: number;
  kind: "ordering" | "calling" | "going_alone" | "discarding" | "leading" | "following";
}
export interface WeekLoss {
  /**
   * The graded deals that the figure rests on.
   */
  deals: number;
  /**
   * The expected points that the choices gave up, for each deal. Near the end of a game, points count by what they do to the chance of winning. It can be just below 0.
   */
  loss: number;
  /**
   * The standard error of `loss`.
   */
  error: number;
  /**
   * A Monday's midnight, in UTC.
   */
  starts: number;
}
export interface LevelLoss {
  /**
   * The graded deals that the figure rests on.
   */
  deals: number;
  /**
   * The expected points that the choices gave up, for each deal. Near the end of a game, points count by what they do to the chance of winning. It can be just below 0.
   */
  loss: number;
  /**
   * The standard error of `loss`.
   */
  error: number;
  level: "casual" | "strong" | "expert";
}
export interface CostliestHabit {
  habit:
    | "orders_too_seldom"
    | "orders_too_often"
    | "calls_too_seldom"
    | "calls_too_often"
    | "calls_wrong_suit"
    | "alone_too_seldom"
    | "alone_too_often"
    | "discards_wrong_card"
    | "leads_trump_too_seldom"
    | "leads_trump_too_often"
    | "leads_wrong_card"
    | "takes_too_seldom"
    | "takes_too_often"
    | "follows_with_wrong_card";
  kind: "ordering" | "calling" | "going_alone" | "discarding" | "leading" | "following";
  /**
   * For each deal.
   */
  loss: number;
  /**
   * The latest that have a replay, newest first.
   */
  mistakes: OwnMistake[];
}
/**
 * A choice that the coach flags, and where it is in its replay.
 */
export interface OwnMistake {
  replay: string;
  /**
   * Milliseconds since 1970, by the server's clock.
   */
  ended: number;
  deal: number;
  step: number;
  loss: number;
}
/**
 * Where the player stands with puzzles.
 */
export interface Practice {
  /**
   * From 1, the easiest.
   */
  level: number;
  /**
   * Puzzles answered, leaving out the player's own mistakes.
   */
  tried: number;
  solved: number;
  /**
   * Of the player's own, that are still to be learnt.
   */
  mistakes: number;
  mistakes_due: number;
  /**
   * When the next that is not yet due comes back.
   */
  next_due: number | null;
}
/**
 * Up to twelve open tables. To take a seat at one, `join` and `sit`.
 */
export interface Tables {
  type: "tables";
  id: string;
  /**
   * The best to join comes first.
   */
  tables: OpenTable[];
}
/**
 * It holds nothing that a person typed, so nobody can write on the home page.
 */
export interface OpenTable {
  room: string;
  status: "lobby" | "playing" | "finished";
  rules: Rules;
  /**
   * The players who are connected, the host included.
   */
  people: number;
  /**
   * Items: From 0, clockwise.
   */
  free_seats: number[];
}
/**
 * One season of a league.
 */
export interface LeagueView {
  type: "league";
  id: string;
  code: string;
  version: number;
  name: string;
  season: number;
  /**
   * Oldest first. The last is the current one.
   */
  seasons: SeasonView[];
  /**
   * Those that have finished, earliest first.
   */
  nights: LeagueNight[];
  standings: LeagueStanding[];
  /**
   * Of the first five in the standings.
   */
  race: Runner[];
  organisers: OrganiserView[];
  /**
   * The person whom the asker is.
   */
  you: number | null;
  /**
   * The last day's unfinished nights, oldest first.
   */
  tonight: OpenNight[];
  last_time: LastTime;
}
export interface SeasonView {
  season: number;
  name: string;
  ranking: Ranking;
}
export interface LeagueNight {
  night: number;
  /**
   * When it began. If imported: noon UTC on its date.
   */
  at: number;
  source: "virtual" | "real" | "imported";
  players: number;
  /**
   * The first four, as people's numbers.
   */
  winners: number[];
  /**
   * How many others share first place.
   */
  more_winners: number;
  left_out: boolean;
}
export interface LeagueStanding {
  /**
   * Shared in a tie. Nil: too few nights.
   */
  rank: number | null;
  person: number;
  name: string;
  /**
   * What the season's ranking goes by.
   */
  score: number;
  nights: number;
  points: number;
  /**
   * The part of `points` that is for rounds which they had to sit out.
   */
  bye_points: number;
  conceded: number;
  /**
   * Nights on which they came first, or shared it.
   */
  wins: number;
}
export interface Runner {
  person: number;
  /**
   * After each night that counts. Nil before their first.
   */
  scores: (number | null)[];
}
export interface OrganiserView {
  organiser: number;
  name: string;
  you: boolean;
}
export interface OpenNight {
  room: string;
  /**
   * Milliseconds since 1970, by the server's clock.
   */
  at: number;
  begun: boolean;
}
export interface LastTime {
  /**
   * Nil, like the next two, before a first night.
   */
  plan: Plan | null;
  rules: Rules | null;
  settings: Settings | null;
  /**
   * Of the latest night, but for the asker.
   */
  people: Regular[];
}
export interface Regular {
  name: string;
  has_phone: boolean;
}
/**
 * Answers `list_scores`, 500 scores at a time.
 */
export interface Scores {
  type: "scores";
  id: string;
  version: number;
  /**
   * By night, then rank. Left-out nights too.
   */
  scores: LeagueScore[];
  /**
   * The `start` of the rest, if there are more.
   */
  next: number | null;
  /**
   * For a person: how the league knows them.
   */
  handles: HandleView[];
  /**
   * For a person: their own.
   */
  race: Runner[];
}
export interface LeagueScore {
  night: number;
  person: number;
  name: string;
  rank: number;
  points: number;
  /**
   * The part of `points` that is for rounds which they had to sit out.
   */
  bye_points: number;
  conceded: number;
}
export interface HandleView {
  handle: number;
  name: string;
  has_phone: boolean;
}
/**
 * What follows the learner's last move, or else what leads up to their first.
 */
export interface Lesson {
  type: "lesson";
  id: string;
  step:
    | "trick"
    | "follow"
    | "trump"
    | "right_bower"
    | "left_bower"
    | "bower_led"
    | "partner"
    | "score"
    | "march"
    | "order"
    | "pass"
    | "discard"
    | "second_round"
    | "alone"
    | "whole_deal";
  frames: LessonFrame[];
  /**
   * Whether the goal was met. Nil until the step ends.
   */
  passed: boolean | null;
}
/**
 * What the learner sees at one moment, and what has just happened.
 */
export interface LessonFrame {
  to_act: number | null;
  /**
   * The trick in progress, from its lead.
   */
  trick: Play[];
  /**
   * @minItems 2
   * @maxItems 6
   */
  hand_sizes: number[];
  last_trick: Trick | null;
  /**
   * @minItems 2
   * @maxItems 6
   */
  tricks_won: number[];
  /**
   * Nil in the lobby.
   */
  phase:
    | (
        | "order"
        | "call"
        | "blind_call"
        | "bid"
        | "discard"
        | "declare"
        | "give"
        | "defend"
        | "play"
        | "over"
      )
    | null;
  dealer: number | null;
  /**
   * Nil in the lobby, and in Bid Euchre.
   */
  upcard: string | null;
  upcard_state: ("up" | "taken" | "down") | null;
  bids: Bid[];
  contract: Contract | null;
  /**
   * Nil for a spectator.
   */
  seat: number | null;
  /**
   * Sorted for display, trump first.
   *
   * Items: A rank of 789TJQKA and a suit of cdhs, or B, the joker.
   */
  hand: string[];
  /**
   * Empty unless it is this viewer's move.
   */
  legal: string[];
  /**
   * The remaining tricks are sure to be theirs.
   */
  can_claim: boolean;
  /**
   * @minItems 2
   * @maxItems 3
   */
  score: number[];
  events: (Dealt | Acted | TrickWon | DealEnded | GameEnded | Notice | Reacted)[];
}
/**
 * The rounds that `euchre schedule --json` prints.
 */
export interface Schedule {
  type: "schedule";
  id: string;
  rounds: ScheduledRound[];
}
export interface ScheduledRound {
  /**
   * Each in seat order.
   */
  tables: number[][];
  /**
   * Items: An index into the roster.
   */
  byes: number[];
}
/**
 * As much of a sketch as is possible, in the usual notation, and what can follow it.
 */
export interface Sketched {
  type: "sketched";
  id: string;
  /**
   * Why something was left out, if it was.
   */
  fault: string | null;
  fault_sentence: Sentence | null;
  score: number[];
  /**
   * Items: A rank of 789TJQKA and a suit of cdhs, or B, the joker.
   */
  hand: string[];
  upcard: string | null;
  /**
   * One for each action. None without a `moment`.
   */
  moves: SketchMove[];
  /**
   * Of each finished trick.
   *
   * Items: From 0, clockwise.
   */
  winners: number[];
  /**
   * Nil until hand, upcard and dealer are given.
   */
  moment: SketchMoment | null;
  /**
   * Items: A rank of 789TJQKA and a suit of cdhs, or B, the joker.
   */
  pack: string[];
  /**
   * What each side may have, given the other's.
   */
  scores: number[][];
}
export interface SketchMove {
  /**
   * From 0, clockwise.
   */
  seat: number;
  action: string;
  phase:
    | "order"
    | "call"
    | "blind_call"
    | "bid"
    | "discard"
    | "declare"
    | "give"
    | "defend"
    | "play"
    | "over";
  /**
   * From 0. Nil before the first lead.
   */
  trick: number | null;
}
export interface SketchMoment {
  to_act: number | null;
  /**
   * The trick in progress, from its lead.
   */
  trick: Play[];
  /**
   * @minItems 2
   * @maxItems 6
   */
  hand_sizes: number[];
  last_trick: Trick | null;
  /**
   * @minItems 2
   * @maxItems 6
   */
  tricks_won: number[];
  /**
   * Nil in the lobby.
   */
  phase:
    | (
        | "order"
        | "call"
        | "blind_call"
        | "bid"
        | "discard"
        | "declare"
        | "give"
        | "defend"
        | "play"
        | "over"
      )
    | null;
  dealer: number | null;
  /**
   * Nil in the lobby, and in Bid Euchre.
   */
  upcard: string | null;
  upcard_state: ("up" | "taken" | "down") | null;
  bids: Bid[];
  contract: Contract | null;
  /**
   * The number of actions before it.
   */
  step: number;
  /**
   * Items: A rank of 789TJQKA and a suit of cdhs, or B, the joker.
   */
  hand: string[];
  /**
   * Every action that could come next.
   */
  possible: string[];
  /**
   * Whether `value_sketch` has an answer here.
   */
  is_choice: boolean;
}
/**
 * The coach's value for each choice in one position.
 */
export interface Valuation {
  type: "valuation";
  id: string;
  /**
   * Every legal action, the best first.
   */
  values: Value[];
}
export interface Value {
  action: string;
  /**
   * For the acting seat's team, less its opponents'.
   */
  points: number;
  /**
   * The standard error of its gap to the best.
   */
  error: number;
  /**
   * Worse: by more than the error.
   */
  grade: "best" | "sound" | "worse";
  reason: string;
  reason_sentences: Sentence[];
}
/**
 * A position to solve. It holds only what the seat to act may know.
 */
export interface Puzzle {
  type: "puzzle";
  id: string;
  /**
   * Tells nothing of the answer.
   */
  key: string;
  theme: "ordering" | "calling" | "going_alone" | "discarding" | "leading" | "following";
  /**
   * Nil for one of the sender's own mistakes, whose key works for nobody else.
   */
  difficulty: number | null;
  /**
   * As an arena bot is sent it.
   */
  position: {
    [k: string]: unknown;
  };
  rules: Rules;
  table: PuzzleTable;
  practice: Practice;
}
/**
 * The table as the seat to act sees it.
 */
export interface PuzzleTable {
  to_act: number | null;
  /**
   * The trick in progress, from its lead.
   */
  trick: Play[];
  /**
   * @minItems 2
   * @maxItems 6
   */
  hand_sizes: number[];
  last_trick: Trick | null;
  /**
   * @minItems 2
   * @maxItems 6
   */
  tricks_won: number[];
  /**
   * Nil in the lobby.
   */
  phase:
    | (
        | "order"
        | "call"
        | "blind_call"
        | "bid"
        | "discard"
        | "declare"
        | "give"
        | "defend"
        | "play"
        | "over"
      )
    | null;
  dealer: number | null;
  /**
   * Nil in the lobby, and in Bid Euchre.
   */
  upcard: string | null;
  upcard_state: ("up" | "taken" | "down") | null;
  bids: Bid[];
  contract: Contract | null;
  /**
   * From 0, clockwise.
   */
  seat: number;
  /**
   * Sorted for display, trump first.
   *
   * Items: A rank of 789TJQKA and a suit of cdhs, or B, the joker.
   */
  hand: string[];
  legal: string[];
  /**
   * @minItems 2
   * @maxItems 3
   */
  score: number[];
  /**
   * The deal so far, as the seat saw it.
   */
  moves: SketchMove[];
  /**
   * Of each finished trick.
   *
   * Items: From 0, clockwise.
   */
  winners: number[];
}
/**
 * The coach's answer to a puzzle, and every hand.
 */
export interface Solution {
  type: "solution";
  id: string;
  /**
   * The action was `best`, or is as good.
   */
  correct: boolean;
  best: string;
  /**
   * Why `best` is best.
   */
  reason: string;
  reason_sentences: Sentence[];
  /**
   * Every legal action, the best first.
   */
  values: Value[];
  moment: Moment;
  /**
   * For a mistake: what the sender did in the game.
   */
  made: string | null;
  /**
   * For a mistake: when. Nil once it is learnt.
   */
  comes_back: number | null;
  practice: Practice;
}
/**
 * The position, face up.
 */
export interface Moment {
  to_act: number | null;
  /**
   * The trick in progress, from its lead.
   */
  trick: Play[];
  /**
   * @minItems 2
   * @maxItems 6
   */
  hand_sizes: number[];
  last_trick: Trick | null;
  /**
   * @minItems 2
   * @maxItems 6
   */
  tricks_won: number[];
  /**
   * Nil in the lobby.
   */
  phase:
    | (
        | "order"
        | "call"
        | "blind_call"
        | "bid"
        | "discard"
        | "declare"
        | "give"
        | "defend"
        | "play"
        | "over"
      )
    | null;
  dealer: number | null;
  /**
   * Nil in the lobby, and in Bid Euchre.
   */
  upcard: string | null;
  upcard_state: ("up" | "taken" | "down") | null;
  bids: Bid[];
  contract: Contract | null;
  /**
   * @minItems 2
   * @maxItems 6
   */
  hands: (string | null)[][];
  /**
   * Never dealt. The upcard is not listed.
   */
  kitty: (string | null)[];
  /**
   * Nil: the record does not say.
   */
  discards: (string | null)[];
  /**
   * @minItems 2
   * @maxItems 3
   */
  score: number[];
  legal: string[];
  /**
   * What came next. Nil at the end.
   */
  action: string | null;
  /**
   * The record's, on that action.
   */
  comments: string[];
  /**
   * Nil for a comment that is all the file's own text.
   */
  comments_sentences: (Sentence | null)[];
}
/**
 * A game that has been opened. Its `record` names it in later commands.
 */
export interface Outline {
  type: "outline";
  id: string;
  /**
   * Good on this node until `record_expired`: then open again.
   */
  record: string;
  title: string;
  /**
   * Nil if the title is the file's own text.
   */
  title_sentence: Sentence | null;
  description: string;
  started: number | null;
  /**
   * By seat.
   *
   * @minItems 2
   * @maxItems 6
   */
  names: string[];
  /**
   * By seat: the side that it scores for.
   *
   * @minItems 2
   * @maxItems 6
   */
  sides: number[];
  rules: Rules;
  /**
   * @minItems 2
   * @maxItems 3
   */
  score_before: number[];
  /**
   * @minItems 2
   * @maxItems 3
   */
  score: number[];
  /**
   * Nil for a deal that stops early.
   */
  deals: (DealResult | null)[];
  /**
   * What a reader should know about the file.
   */
  notes: string[];
  notes_sentences: Sentence[];
  /**
   * By deal. Nil if it was not dealt here.
   */
  commitments: (string | null)[];
  /**
   * Of a match, which then has no `deals` of its own.
   */
  games: string[];
  games_sentences: Sentence[];
  /**
   * Why `download` would be refused, if it would.
   */
  unwritable: string | null;
  unwritable_sentence: Sentence | null;
}
/**
 * A part of a download. `size` is that of the whole file.
 */
export interface FilePart {
  type: "file_part";
  id: string;
  size: number;
  data: string;
}
/**
 * One deal, as the table stood before each action.
 */
export interface Line {
  type: "line";
  id: string;
  /**
   * By seat.
   *
   * @minItems 2
   * @maxItems 6
   */
  names: string[];
  moments: Moment1[];
  result: DealResult | null;
  /**
   * The step at which each one leaves the deal.
   */
  alternatives: number[];
  /**
   * Cards that the record does not give were filled in.
   */
  guessed: boolean;
  /**
   * Milliseconds before each action. Empty if they were not kept.
   */
  pauses?: number[];
}
/**
 * The table face up, just before an action.
 */
export interface Moment1 {
  to_act: number | null;
  /**
   * The trick in progress, from its lead.
   */
  trick: Play[];
  /**
   * @minItems 2
   * @maxItems 6
   */
  hand_sizes: number[];
  last_trick: Trick | null;
  /**
   * @minItems 2
   * @maxItems 6
   */
  tricks_won: number[];
  /**
   * Nil in the lobby.
   */
  phase:
    | (
        | "order"
        | "call"
        | "blind_call"
        | "bid"
        | "discard"
        | "declare"
        | "give"
        | "defend"
        | "play"
        | "over"
      )
    | null;
  dealer: number | null;
  /**
   * Nil in the lobby, and in Bid Euchre.
   */
  upcard: string | null;
  upcard_state: ("up" | "taken" | "down") | null;
  bids: Bid[];
  contract: Contract | null;
  /**
   * @minItems 2
   * @maxItems 6
   */
  hands: (string | null)[][];
  /**
   * Never dealt. The upcard is not listed.
   */
  kitty: (string | null)[];
  /**
   * Nil: the record does not say.
   */
  discards: (string | null)[];
  /**
   * @minItems 2
   * @maxItems 3
   */
  score: number[];
  legal: string[];
  /**
   * What came next. Nil at the end.
   */
  action: string | null;
  /**
   * The record's, on that action.
   */
  comments: string[];
  /**
   * Nil for a comment that is all the file's own text.
   */
  comments_sentences: (Sentence | null)[];
}
/**
 * The coach's judgement of one deal.
 */
export interface Analysis {
  type: "analysis";
  id: string;
  /**
   * For each real choice from a known hand.
   */
  verdicts: Verdict[];
}
export interface Verdict {
  step: number;
  /**
   * From 0, clockwise.
   */
  seat: number;
  action: string;
  /**
   * Every legal action, the best first.
   */
  options: Option[];
  loss: number;
  /**
   * Set only if the loss is clear of the error.
   */
  why: string | null;
  why_sentences: Sentence[];
}
export interface Option {
  action: string;
  /**
   * Expected, from what the seat could know.
   */
  points: number;
  /**
   * The standard error of its gap to the best.
   */
  error: number;
  /**
   * With every hand open, if known.
   */
  hindsight: number | null;
}
/**
 * Comes after each deal that `summarise` has analysed.
 */
export interface Progress {
  type: "progress";
  id: string;
  done: number;
  total: number;
}
/**
 * The coach's judgement of a whole game.
 */
export interface Summary {
  type: "summary";
  id: string;
  game: GameSummary;
}
/**
 * Team 0's side of the game. `luck + play` is `margin`.
 */
export interface GameSummary {
  /**
   * Of winning: at first, and after each deal.
   */
  chances: number[];
  margin: number;
  luck: number;
  play: number;
  players: PlayerSummary[];
}
export interface PlayerSummary {
  /**
   * From 0, clockwise.
   */
  seat: number;
  name: string;
  choices: number;
  flagged: number;
  /**
   * Over the flagged choices.
   */
  loss: number;
  /**
   * @maxItems 3
   */
  costliest: Mistake[];
  /**
   * All, costliest first; of a game's 150 costliest.
   */
  mistakes: Mistake[];
}
export interface Mistake {
  deal: number;
  step: number;
  action: string;
  /**
   * The action, such as `pick it up`.
   */
  words: string;
  words_sentence: Sentence;
  better: string;
  loss: number;
  why: string;
}
/**
 * An accepted command will get no other answer.
 */
export interface ReviewFailed {
  type: "review_failed";
  id: string;
  code: string;
  message: string;
  sentence: Sentence;
}
