import { checksum } from "../src/format/checksum";

/** A file with another body or header, under a checksum that matches. */
export function reseal(text, body = text.split("\n")[1], header = {}) {
  const lines = `${JSON.stringify({ ...JSON.parse(text.split("\n")[0]), ...header })}\n${body}\n`;
  return `${lines}{"crc32":"${checksum(lines)}"}\n`;
}
