import { en } from "./en";

const { whole } = en.numbers;

/** The labels of the practice pages. The engine words all that is said about a board. */
export const enPractice = {
  rating: "Rating",
  streak: "Streak",
  howToAnswer: "Swipe, press an arrow key or tap a button.",
  waiting: {
    loading: "The neural net is loading…",
    failed: "The neural net could not be loaded. It is tried again when there is a connection.",
    ready: "Setting up the board…",
  },
  actions: { next: "Next", again: "Again", choose: "Choose", takeBack: "Take back", steps: "Steps" },
  choosing: {
    puzzles: "Choose your puzzles",
    theme: "Theme",
    anyTheme: "Every theme",
    difficulty: "Difficulty",
    ownLevel: "My level",
    drill: "Choose a drill",
    goal: "Goal",
    formation: "Formation",
    corner: "Corner",
    anyBoard: "Any board",
    paste: "Paste a board, a link to one, or a game",
    useGame: "Use my game",
    start: "Start",
    noMove: "A drill needs a board with a move to make.",
  },
  deck: {
    due: "To try",
    waiting: "Coming back",
    learnt: "Learnt",
    turned: "Turned or mirrored",
    how: "Each comes back turned or mirrored: in minutes if you miss it, and after ever more days if you solve it.",
    toReview: "Find the mistakes in one of your games.",
    toPuzzles: "New boards, at your level.",
  },
  drill: {
    accuracy: "Accuracy",
    engine: (chance: string) => `Engine’s chance: ${chance}`,
    hint: (direction: string) => `Hint: ${direction.toLowerCase()}`,
    howToMove: "Swipe, or use the arrow keys",
    thinking: "Thinking…",
    made: "Made it!",
    lost: "Not this time",
    enginesChance: "Engine’s chance",
    ownChance: "With your moves",
    grading: "The last moves are being graded…",
  },
  path: {
    intro: "Seven short drills, each with one habit and one new tile.",
    finished: "You have walked the whole path.",
    play: "Now make 2048 in a game.",
    passed: "passed",
  },
  standing: {
    puzzles: (rating: number, solved: number) => `Your rating is ${rating}, with ${whole(solved)} solved.`,
    path: (passed: number, steps: number) => `You have passed ${passed} of ${steps} steps.`,
  },
};
