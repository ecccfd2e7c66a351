export const enProgress = {
  scope: "Which games",
  scopes: { unaided: "Unaided", all: "All games" },
  streak: "Daily streak",
  chart: "Chart",
  charts: { score: "Score", tile: "Top tile", accuracy: "Accuracy", rating: "Rating" },
  legend: (games: number) => `Dots are games. The line averages the last ${games}.`,
  ratingLegend: "Your puzzle rating after each answer.",
  course: (first: string, last: string, best: string) => `First ${first}, latest ${last}, highest ${best}.`,
  when: "When",
  day: new Intl.DateTimeFormat("en", { month: "short", day: "numeric" }).format,
  noGames: "Finish a game, and it will be charted here.",
  noRating: "Answer a puzzle, and your rating will be charted here.",
  reviewing: "Reviewing your latest games…",
  habit: "The habit that costs you most",
  habitGames: (costliest: number, games: number) =>
    games === 1
      ? "It cost the most in your last game."
      : `It cost the most in ${costliest} of your last ${games} games.`,
  noHabit: "No one kind of mistake stands out in your latest games.",
  noReviews: "Finish a game of your own, and its review will find it.",
  drill: "Practise it",
  lesson: "Read why",
  made: "Games that made each tile",
};
