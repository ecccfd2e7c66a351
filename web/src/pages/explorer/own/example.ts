import type { enOwn } from "../../../i18n/en-own";

/** The five textbook features, with the untuned weights. A test holds its games equal to the engine's. */
export const example = (says: typeof enOwn.comments) => `// ${says.board}
function evaluate(board) {
  const lines = linesOf(board);
  const pairs = pairsOf(lines);
  return (
    100 * empty(board) +
    50 * monotonicity(lines) -
    10 * smoothness(pairs) +
    200 * corner(board) +
    50 * merges(pairs)
  );
}

// ${says.empty}
function empty(board) {
  let count = 0;
  for (const row of board) {
    for (const cell of row) {
      if (cell === 0) count += 1;
    }
  }
  return count;
}

// ${says.monotonicity}
function monotonicity(lines) {
  let sum = 0;
  for (const line of lines) {
    let rise = 0;
    let fall = 0;
    for (let i = 0; i < 3; i++) {
      const step = line[i + 1] - line[i];
      if (step > 0) rise += step;
      else fall -= step;
    }
    sum -= Math.min(rise, fall);
  }
  return sum;
}

// ${says.smoothness}
function smoothness(pairs) {
  let sum = 0;
  for (const [a, b] of pairs) {
    sum += Math.abs(a - b);
  }
  return sum;
}

// ${says.corner}
function corner(board) {
  const best = Math.max(
    board[0][0], board[0][3],
    board[3][0], board[3][3],
  );
  for (const row of board) {
    for (const cell of row) {
      if (cell > best) return 0;
    }
  }
  return 1;
}

// ${says.merges}
function merges(pairs) {
  let count = 0;
  for (const [a, b] of pairs) {
    if (a === b) count += 1;
  }
  return count;
}

// ${says.lines}
function linesOf(board) {
  const lines = [...board];
  for (let i = 0; i < 4; i++) {
    lines.push(board.map((row) => row[i]));
  }
  return lines;
}

// ${says.pairs}
function pairsOf(lines) {
  const pairs = [];
  for (const line of lines) {
    for (let i = 0; i < 3; i++) {
      if (line[i] > 0 && line[i + 1] > 0) {
        pairs.push([line[i], line[i + 1]]);
      }
    }
  }
  return pairs;
}
`;
