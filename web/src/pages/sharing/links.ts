/** Links that carry a seed or a whole game. Both are in the fragment, which a browser sends to no server. */
import { linkTo } from "../../browser/router";
import { Game, type GameRecord } from "../../engine/rules";

/** About 12,000 moves. It also bounds what a link can unpack to, as deflate gains at most 1,032 times. */
const LONGEST_PACKED = 16_000;

const whole = (link: string) => new URL(link, location.href).href;

const through = (bytes: BlobPart, stream: CompressionStream | DecompressionStream) =>
  new Response(new Blob([bytes]).stream().pipeThrough(stream));

/** The seed as the engine writes it and its first board, if the text is a seed. */
export function dealOf(text: string) {
  try {
    return { board: new Game(text.trim()).board, seed: String(BigInt(text)) };
  } catch {
    return undefined;
  }
}

export const challengeLink = (seed: string, score?: number) =>
  whole(linkTo("challenge", { seed, ...(score && { score: String(score) }) }));

/** A record without its times, deflated and in base64url. Undefined if that is too long for a link. */
export async function pack(record: GameRecord) {
  const json = JSON.stringify({ ...record, times_ms: undefined });
  const bytes = new Uint8Array(await through(json, new CompressionStream("deflate")).arrayBuffer());
  const packed = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return packed.length > LONGEST_PACKED
    ? undefined
    : packed.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** The text of the record. Undefined if the link was cut short or changed, which deflate's checksum shows. */
export async function unpack(packed: string) {
  // A link at the end of a sentence is often copied with its full stop.
  const code = packed.replace(/[^\w-]+$/, "");
  if (code.length > LONGEST_PACKED) return undefined;
  try {
    const bytes = Uint8Array.from(atob(code.replaceAll("-", "+").replaceAll("_", "/")), (byte) =>
      byte.charCodeAt(0),
    );
    return await through(bytes, new DecompressionStream("deflate")).text();
  } catch {
    return undefined;
  }
}

export async function gameLink(record: GameRecord) {
  const game = await pack(record);
  return game && whole(linkTo("shared", { game }));
}
