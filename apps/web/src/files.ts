import { MAX_FILE_BYTES, readHeader } from "@delvekit/save";
import { addressOf, type PageProps } from "./site";

/** Hands text to the player as a file. */
export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** A picked file's bytes. One that is too large is refused unread. */
export async function bytesOf(file: File, limit: number): Promise<Uint8Array> {
  if (file.size > limit) throw new Error(`it is larger than the limit of ${Math.round(limit / 1024)} kB`);
  return new Uint8Array(await file.arrayBuffer());
}

/** Goes on from a save, or watches a recording, whichever the file is. */
export async function openFile(file: File, go: PageProps["go"]): Promise<void> {
  const bytes = await bytesOf(file, MAX_FILE_BYTES);
  const { format, game } = readHeader(bytes);
  if (format === "delvekit-recording") go(addressOf("watch", encodeURIComponent(game)), { recording: bytes });
  else go(addressOf("play", encodeURIComponent(game)), { save: bytes });
}
