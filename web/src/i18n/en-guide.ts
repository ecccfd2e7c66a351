export const enGuide = {
  guide: {
    reset: "Start again",
    tryIt: "Try it.",
    howToPlay: "Every board on this page can be played: swipe on it, or click it and use the keys.",
  },
  rules: {
    intro: "Slide the tiles, merge equal ones, and build a 2048.",
    merge: {
      title: "Sliding and merging",
      text: "A move slides every tile as far as it goes. Two equal tiles that meet become one of twice the value. Pairs form from the edge that you move towards, and a tile merges only once in a move. A move that changes nothing does not count.",
      notes: [
        "4 4 4 4 gives 8 8, not 16. In 4 4 4 the left pair merges. 2 2 4 gives 4 4.",
        "Now pairs form from the right, so 4 4 4 gives 4 8.",
      ],
    },
    spawn: {
      title: "New tiles",
      text: "A game starts with two tiles, and one more appears after each move. Every empty cell is equally likely. Nine times in ten it is a 2, and otherwise a 4. Undoing and repeating a move brings the same tile.",
    },
    score: {
      title: "Scoring",
      text: "Each merge scores the tile that it makes: two 8s score 16. Games played with hints, undo or auto-play are marked, and have a best score of their own.",
    },
    win: {
      title: "Winning",
      text: "You win by making a 2048. After that you may keep going, for a higher score and larger tiles.",
    },
    lose: {
      title: "Losing",
      text: "The game is over when the board is full and no two neighbours are equal. Only one of the moves here avoids that.",
    },
    controls: {
      title: "Controls",
      text: "Swipe on the board, drag with the mouse, or use the keys. W A S D go by position, so they are Z Q S D on a French keyboard.",
    },
    keys: {
      move: "Move",
      undo: "Undo",
      redo: "Redo",
      newGame: "New game",
      hint: "Hint",
      autoplay: "Start or pause auto-play",
      readBoard: "Screen reader: read the board",
      readRow: "Screen reader: read a row",
    },
    sizes: {
      title: "Other sizes",
      text: "The official game is 4×4. Under More, beside the board, you can choose another size. The rules stay the same, but another tile wins, and each size has its own best scores.",
    },
    sizeColumns: ["Size", "Winning tile", "Largest tile"],
    ladder: {
      title: "The ladder of tiles",
      text: "Each tile takes twice the moves of the one before, and one more cell at the moment when its whole chain is on the board. 131072 needs all sixteen and a lucky 4, so the ladder ends there.",
    },
    ladderColumns: ["Tile", "Moves, about", "Points, at most", "Cells, at least"],
  },
  strategy: {
    intro:
      "Four habits will take you to 2048, and four mistakes end most games before it. The examples use the top left corner; any corner will do.",
    habits: "Four habits",
    mistakes: "Four mistakes",
    topics: {
      corner: {
        title: "Hold a corner",
        text: "Keep your largest tile in one corner for the whole game. It seldom merges, so anywhere else it only stands between tiles that could.",
        notes: [
          "The 128 stays where it is.",
          "The 128 has left its corner, and a new tile may take its place.",
        ],
      },
      directions: {
        title: "Favour two directions",
        text: "Mostly play the two moves that push towards your corner. Use a third only when the corner's row or column is full and cannot slide.",
        notes: [
          "The tiles gather on the corner's side, and two 4s merge.",
          "The tiles gather at the top, and the other two 4s merge.",
        ],
      },
      order: {
        title: "Keep rows in order",
        text: "Let the tiles fall in value away from the corner, and feed the small end. Then one merge sets off the next, all the way up.",
        notes: ["One 8 at the small end, and the whole row folds into 128."],
      },
      space: {
        title: "Keep cells free",
        text: "Empty cells are what lets you survive a badly placed tile. When they run low, clear the small tiles before you build anything.",
        notes: [
          "Three merges free three more cells.",
          "Nothing merges, and the board is as crowded as before.",
        ],
      },
      wandering: {
        title: "Using all four directions freely",
        text: "One of the four moves pulls your large tiles off their edge, and new tiles then land behind them. Play it only when nothing else moves.",
        notes: ["The whole top row is now open to small tiles.", "The top row has not moved."],
      },
      chasing: {
        title: "Chasing every merge",
        text: "A merge is not good just because it is there. Look at what else the move shifts: the pair will often wait, and your order will not.",
        notes: [
          "The 2s merge, but the lower 8 has slid out from under its twin.",
          "The top row starts to fold, and nothing is lost by waiting.",
        ],
      },
      trapping: {
        title: "Trapping a small tile",
        text: "A 2 among large tiles takes many moves to grow, and splits your row until it has. Close a gap in the row before anything can slip in.",
        notes: ["A 2 is stuck between 256 and 64.", "The gap is closed, and the row is in order."],
      },
      rushing: {
        title: "Rushing when the board is nearly full",
        text: "On a crowded board, habit is a poor guide. Stop, picture each move with its worst new tile, and choose one that leaves a merge.",
        notes: [
          "Whichever tile comes now, the game is over.",
          "This lines up two pairs, and the game goes on.",
        ],
      },
    },
  },
};
