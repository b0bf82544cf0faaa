/** A name from a file, fit to stand in a message. */
export function quoted(name: unknown): string {
  return JSON.stringify(String(name).slice(0, 200));
}
