import { useState } from "preact/hooks";
import { Board } from "../../components/Board";
import { EngineFailure } from "../../components/EngineFailure";
import { Figures } from "../../components/Figures";
import { Icon } from "../../components/Icon";
import { useLatest } from "../../components/use-latest";
import { placeOf } from "../../engine/frame";
import type { TreeNode } from "../../engine/generated/adviser";
import { tiles } from "../../engine/rules";
import { EngineThread } from "../../engine/thread";
import type { Search } from "../../engine/worker";
import { t } from "../../i18n";
import { evaluation, running } from "./dials";
import { explorerWords } from "./words";

/** A deep search must not hold up hints, so the explorer has its own thread. */
export const explorer = new EngineThread();

/** The children of the node at `path`, which is empty for the root. */
export function useChildren(search: Search | undefined, path: number[]) {
  const own = evaluation.value === "own" ? running.value : null;
  const key = search && own !== undefined ? JSON.stringify([search, path, own?.id]) : null;
  return useLatest(key, () => {
    const asked = search as Search;
    return own
      ? own.ask((service) => service.children(asked.board, asked.depth, path))
      : explorer.ask((service) => service.children(asked, path));
  });
}

/** The first of the best, as the bot chooses. New tiles are not chosen. */
export function chosenOf(nodes: TreeNode[] = []) {
  const best = Math.max(...nodes.map(({ value }) => value));
  const node = nodes.find(({ value }) => value === best);
  return node && "move" in node ? node : undefined;
}

/** A leaf as the user's function is given it. */
function Call({ board, value }: TreeNode) {
  const exponents = [...tiles(board)].map((tile) => Math.log2(tile || 1));
  const rows = [0, 4, 8, 12].map((start) => `  [${exponents.slice(start, start + 4).join(", ")}],\n`);
  return <pre class="scrolls">{`evaluate([\n${rows.join("")}]) = ${value}`}</pre>;
}

function Evaluation({ terms = [], value }: TreeNode) {
  const words = explorerWords.value;
  const { numbers } = t.value;
  const rows = terms.map((term) => [
    words.features[term.feature],
    numbers.whole(term.value),
    numbers.exact(term.weight),
    numbers.decimal(term.contribution),
  ]);
  const total = [words.total, "", "", <b key="total">{numbers.decimal(value)}</b>];
  return <Figures label={words.kinds.leaf} columns={words.columns} rows={[...rows, total]} />;
}

interface BranchProps {
  search: Search;
  path: number[];
  node: TreeNode;
  chosen: boolean;
  /** For a new tile, how many cells it may come in. */
  cells: number;
}

function Branch({ search, path, node, chosen, cells }: BranchProps) {
  const [open, setOpen] = useState(false);
  const children = useChildren(open && node.kind !== "leaf" ? search : undefined, path);
  const words = explorerWords.value;
  const { directions, numbers } = t.value;
  const name =
    "move" in node ? directions[node.move] : words.newTile(node.tile, ...placeOf(node.cell, node.board));
  const isOwnLeaf = node.kind === "leaf" && !node.terms;
  return (
    <li>
      <div class={chosen ? "node chosen" : "node"}>
        <Board frame={{ board: node.board }} label={name} marked={"cell" in node ? node.cell : undefined} />
        <button type="button" aria-expanded={open} onClick={() => setOpen(!open)}>
          <span class="about">
            <span>
              <b>{name}</b> {chosen && <em>{words.chosen}</em>}
              {"probability" in node && words.chance(node.probability * cells, cells)}
            </span>{" "}
            <span class="quiet">{isOwnLeaf ? words.ownLeaf : words.kinds[node.kind]}</span>{" "}
            <data value={node.value}>{numbers.decimal(node.value)}</data>
          </span>
          <Icon name="next" />
        </button>
      </div>
      {open && node.kind === "leaf" && (isOwnLeaf ? <Call {...node} /> : <Evaluation {...node} />)}
      {open && node.kind !== "leaf" && <Branches search={search} path={path} nodes={children} />}
    </li>
  );
}

interface BranchesProps {
  search: Search;
  path: number[];
  nodes: ReturnType<typeof useChildren>;
}

/** Nodes keep their place as depth and weights change, so what is open stays open. */
export function Branches({ search, path, nodes: { answer, pending, failed, retry } }: BranchesProps) {
  if (failed) return <EngineFailure onRetry={retry} />;
  if (!answer) return <p class="quiet">{t.value.advice.thinking}</p>;
  const chosen = chosenOf(answer);
  const cells = new Set(answer.flatMap((node) => ("cell" in node ? node.cell : []))).size;
  return (
    <ul class="tree" aria-busy={pending}>
      {answer.map((node, index) => (
        <Branch
          key={index}
          search={search}
          path={[...path, index]}
          node={node}
          chosen={node === chosen}
          cells={cells}
        />
      ))}
    </ul>
  );
}
