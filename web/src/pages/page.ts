import type { Controls } from "../game/controls";

export interface PageProps {
  controls: Controls;
  query: URLSearchParams;
}
