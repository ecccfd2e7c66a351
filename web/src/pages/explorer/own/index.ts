/** The user's own evaluation. It is fetched when it is chosen, which keeps the first page small. */
export { BenchCard } from "./BenchCard";
export { EditorCard } from "./EditorCard";
