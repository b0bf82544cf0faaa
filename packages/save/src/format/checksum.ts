/** Four tables of 256, so that four bytes go in at a time. */
const TABLES = /* @__PURE__ */ makeTables();

function makeTables(): Int32Array {
  const tables = new Int32Array(1024);
  for (let i = 0; i < 1024; i++) {
    let crc = i < 256 ? i : (tables[i - 256] as number);
    for (let bit = 0; bit < 8; bit++) crc = crc & 1 ? (crc >>> 1) ^ 0xedb88320 : crc >>> 1;
    tables[i] = crc;
  }
  return tables;
}

/** Text goes through this piece by piece, since a buffer for each file costs more than the sum itself. */
const PIECE = /* @__PURE__ */ new Uint8Array(16_384);
const VIEW = /* @__PURE__ */ new DataView(PIECE.buffer);
const ENCODER = /* @__PURE__ */ new TextEncoder();

function feed(before: number, length: number): number {
  let crc = before;
  let i = 0;
  for (; i + 4 <= length; i += 4) {
    crc ^= VIEW.getInt32(i, true);
    crc =
      (TABLES[768 + (crc & 255)] as number) ^
      (TABLES[512 + ((crc >>> 8) & 255)] as number) ^
      (TABLES[256 + ((crc >>> 16) & 255)] as number) ^
      (TABLES[crc >>> 24] as number);
  }
  for (; i < length; i++) crc = (crc >>> 8) ^ (TABLES[(crc ^ (PIECE[i] as number)) & 255] as number);
  return crc;
}

/** The CRC-32 of zip and PNG over some texts in UTF-8, one after another, as eight hex digits. */
export function checksum(...texts: string[]): string {
  let crc = -1;
  for (let rest of texts) {
    while (rest !== "") {
      const { read, written } = ENCODER.encodeInto(rest, PIECE);
      crc = feed(crc, written);
      rest = rest.slice(read);
    }
  }
  return (~crc >>> 0).toString(16).padStart(8, "0");
}
