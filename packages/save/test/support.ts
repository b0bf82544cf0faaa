import { gzipSync } from "node:zlib";

/** A gzip stream ends in the same CRC-32 and a length. */
const checksum = (text) => gzipSync(text, { level: 0 }).subarray(-8).readUInt32LE().toString(16).padStart(8, "0");

/** A file with another body or header, under a checksum that matches. */
export function reseal(text, body = text.split("\n")[1], header = {}) {
  const lines = `${JSON.stringify({ ...JSON.parse(text.split("\n")[0]), ...header })}\n${body}\n`;
  return `${lines}{"crc32":"${checksum(lines)}"}\n`;
}
