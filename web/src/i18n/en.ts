import type { Language, Meaning, Words } from "../engine/generated/adviser";
import { numbersIn } from "./numbers";

const numbers = numbersIn("en");
const { whole, rough } = numbers;
export const count = (n: number, thing: string) => `${whole(n)} ${thing}${n === 1 ? "" : "s"}`;
const place = (row: number, column: number) => `row ${row}, column ${column}`;

export type Messages = typeof en;

export const en = {
  language: "en" as Language,
  numbers,
  title: "tilemax: 2048 with a coach inside",
  pages: {
    play: "Play",
    daily: "Daily game",
    challenge: "A challenge",
    shared: "A shared game",
    practice: "Practise",
    analyse: "Analyse",
    learn: "Learn",
    solver: "Solver",
    explorer: "Explorer",
    games: "Games",
    review: "Review",
    rules: "Rules",
    strategy: "Strategy",
    settings: "Settings",
  },
  common: {
    menu: "Menu",
    notices: "Notices",
    dismiss: "Dismiss",
    retry: "Try again",
    cancel: "Cancel",
    close: "Close",
    more: "More",
    share: "Share",
    cannotLoad: "This page could not be loaded. Check the connection, and try again.",
    cannotStart:
      "The game could not start. Check the connection and reload. It needs a browser from 2023 or later.",
  },
  directions: { up: "Up", right: "Right", down: "Down", left: "Left" },
  moveTo: { up: "Move up", right: "Move right", down: "Move down", left: "Move left" },
  players: { net: "Neural net", classic: "Classic bot", greedy: "Greedy", random: "Random" },
  board: { empty: "empty", place },
  play: {
    board: "Board",
    score: "Score",
    best: "Best",
    bestAided: "Aided best",
    imported: "Imported",
    dailyScore: "Daily game",
    dailyResult: "Today's result",
    toBeat: "To beat",
    streak: (days: number) => `${count(days, "day")} in a row`,
    moves: (moves: number) => count(moves, "move"),
    newGame: "New game",
    showControls: "Show the controls",
    undo: "Undo",
    redo: "Redo",
    hint: "Hint",
    autoplay: "Auto-play",
    pause: "Pause",
    won: "You made 2048!",
    keepGoing: "Keep going",
    over: "Game over",
    playAgain: "Play again",
    result: (score: number, moves: number, tile: number) =>
      `${count(score, "point")} in ${count(moves, "move")}. Largest tile: ${tile}.`,
    keptLastGame: "Your last game is kept under Games.",
    bringBack: "Bring it back",
    hintHelp: "Press Hint to see the best move, and how risky each move is.",
    alwaysHint: "Hint after every move (every game is then aided)",
    aidWarning: "Undo, Hint and Auto-play make a game aided, with a best score of its own.",
    howTo: "Swipe, or use the arrow keys.",
    rulesLink: "How to play",
  },
  speech: {
    row: (row: number, cells: string) => `Row ${row}: ${cells}.`,
    merged: (tile: number, row: number, column: number) => `Made ${tile} at ${place(row, column)}.`,
    spawned: (tile: number, row: number, column: number) => `New ${tile} at ${place(row, column)}.`,
    score: (score: number) => `Score ${whole(score)}.`,
    blocked: (direction: string) => `${direction} moves nothing.`,
    undone: "Undone.",
    nothingToUndo: "Nothing to undo.",
    nothingToRedo: "Nothing to redo.",
  },
  advice: {
    thinking: "Thinking…",
    noMove: "No move is left.",
    bestIs: (direction: string) => `Best move: ${direction}.`,
    standings: {
      best: "best",
      good: "good",
      worse: "worse",
      inaccuracy: "inaccuracy",
      mistake: "mistake",
      blunder: "blunder",
      illegal: "not possible",
    },
    negligible: "under 1 in a million",
    oneIn: (n: number) => `1 in ${rough(n)}`,
    meaning(meaning: Meaning): string {
      switch (meaning.kind) {
        case "survival":
          return `Each figure is the risk of losing within ${meaning.moves} moves, with strong play from there.`;
        case "tile":
          return `Each figure is the chance of making ${meaning.tile}.`;
        case "tile-rating":
        case "rating":
          return "Each figure is the bot's rating of the move; higher is better.";
        case "points":
          return "Each figure is the points that the move scores.";
        case "random":
          return "The figures are random.";
      }
    },
    standIn: {
      loading: "The net is still loading, so the classic bot stands in.",
      failed: "The net could not be loaded, so the classic bot stands in.",
      ready: "",
    },
    netFailed:
      "The neural net could not be loaded. While it is tried again, the classic bot gives the hints.",
    wouldAid:
      "This is the board of your game. Advice on it is a hint, so the game would count for the aided best score.",
    showAnyway: "Show it anyway",
    failed: "The engine could not answer. Check the connection, and ask again.",
  },
  autoplay: {
    title: "Auto-play",
    player: "Player",
    level: "Level",
    levels: { instant: "Instant", fast: "Fast", strong: "Strong", deep: "Deep" },
    stopAt: "Stop at",
    theEnd: "No move left",
    pace: "Delay",
    delay: (ms: number) => (ms === 0 ? "Flat out" : ms === 1000 ? "1 s" : `${ms} ms`),
    step: "One move",
    playing: "Playing.",
    waiting: "Waiting for the net…",
    needsNet: {
      loading: "The net is still loading. Auto-play waits for it, unless you choose another player.",
      failed: "The net could not be loaded. Auto-play waits for it, unless you choose another player.",
      ready: "",
    },
    stoppedAt: (tile: number) => `Stopped at ${tile}. Start again to go on.`,
    stopped: { paused: "Paused.", over: "No move is left.", failed: "The engine failed." },
    rate: (rate: number) => `${rate < 10 ? rough(rate) : whole(rate)} moves a second`,
  },
  review: {
    pasted: "The pasted text",
  },
  games: {
    none: "Your games will be listed here.",
    played: "Played",
    reached: "Made 2048",
    moves: (moves: number) => count(moves, "move"),
    points: (points: number) => count(points, "point"),
    current: "current",
    unfinished: "unfinished",
    daily: "daily",
    origins: { new: "", board: "from a position", import: "imported" },
    aids: { hint: "hints", undo: "undo", autoplay: "auto-play" },
    resume: "Continue",
    open: "Open",
    export: "Export",
    exportAs: "Export as",
    import: "Import a file",
    imported: (name: string) => `${name} is imported.`,
    hereAlready: (name: string) => `The game in ${name} is here already.`,
    cannotImport: (name: string, why: string) => `${name} could not be read: ${why}`,
    cannotExport: (why: string) => `The game cannot be written in this format: ${why}`,
    tooLarge: (megabytes: number) => `it is larger than ${megabytes} MB, which no game is.`,
    unopened: "the browser could not open it.",
    formats: {
      tilemax: "tilemax record",
      vrs: ".vrs replay",
      replay: "replay_ text",
      rpl1: "RPL1 replay",
      original: "Original game's save",
    },
    leftOut: (losses: Words[]) => `Left out: ${numbers.list(losses.map(({ en }) => en))}.`,
    usePart: (moves: number) => `Use the ${count(moves, "move")} before it`,
    delete: "Delete",
    confirmDelete: "Delete this game for good?",
    more: "Show more",
    aside: "Set aside",
    asideHelp: "These saves cannot be opened. They are kept exactly as they were.",
    defects: { damaged: "A damaged save", newer: "A save from a newer version" },
    download: "Download",
  },
  saves: {
    full: "Storage is full, so new moves are not saved. You can play on; export or delete games under Games.",
    blocked:
      "This browser's storage cannot be used, so moves are not saved. You can play on, and export the game under Games.",
    forked: "Another tab has played this game too. Both versions are kept under Games.",
    damaged: "A saved game is damaged. It is set aside under Games, not deleted.",
    newer: "A saved game is from a newer version of tilemax. It is set aside under Games, not deleted.",
  },
  backup: {
    title: "Backup",
    link: "Back up or restore everything",
    help: "One file holds all your games, best scores, progress, settings and code. Restoring it adds its games to those here, and removes none.",
    make: "Back up everything",
    restore: "Restore a backup",
    made: (games: number) => `The backup holds ${count(games, "game")}.`,
    madeInPart: (games: number) =>
      `This browser's storage cannot be read, so the backup holds only the ${count(games, "game")} of this visit.`,
    restored: (added: number, games: number) =>
      `The backup is restored. It holds ${count(games, "game")}, ${whole(added)} of them new here.`,
    problems: {
      damaged: "this backup is damaged or cut short.",
      newer: "this backup is from a newer version of tilemax.",
      storage: "this browser's storage is full or cannot be used, so not all of it is restored.",
    },
    lasts: "This browser has agreed to keep your games until you clear them yourself.",
    mayNotLast:
      "This browser has not agreed to keep your games. It may clear them when space runs low, or after a week without a visit, so keep a backup.",
    ask: "Ask it to keep them",
    refused: "The browser did not agree. Many do once the game is installed or bookmarked.",
  },
  settings: {
    language: "Language",
    languages: { auto: "Automatic", en: "English", vi: "Tiếng Việt" },
    theme: "Theme",
    themes: { auto: "Automatic", light: "Light", dark: "Dark" },
    colours: "Colours",
    palettes: { tilemax: "tilemax", original: "Original 2048" },
    quiet: "Quiet screen: only the board and the score",
    look: "Look",
    playing: "Playing",
    animation: "Animation",
    animations: { normal: "Normal", fast: "Fast", off: "Off" },
    arrowPad: "Show arrow buttons under the board",
    letterKeys: "Use letter and number keys as shortcuts",
    privacy:
      "Your games stay in this browser. Nothing is sent anywhere, and after one visit everything works offline.",
  },
};
