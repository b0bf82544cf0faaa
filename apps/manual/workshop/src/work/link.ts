import { MOST_LINK, MOST_TEXT } from "../limits";

const count = (number: number): string => number.toLocaleString("en");

/** A text as it stands in a link: deflated, in base64url. Throws an error to show if that is too long. */
export async function packText(text: string): Promise<string> {
  const packed = await new Response(
    new Blob([text]).stream().pipeThrough(new CompressionStream("deflate")),
  ).arrayBuffer();
  const bytes = Array.from(new Uint8Array(packed), (byte) => String.fromCharCode(byte)).join("");
  const code = btoa(bytes).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  if (code.length <= MOST_LINK) return code;
  throw new Error(`This text is too long for a link, which holds ${count(MOST_LINK)} characters. Download it instead.`);
}

/** Stops as soon as the text is too long, since a short link can unpack to megabytes. */
async function inflate(code: string): Promise<string> {
  const bytes = Uint8Array.from(atob(code.replaceAll("-", "+").replaceAll("_", "/")), (byte) => byte.charCodeAt(0));
  const unpacked = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  const reader = unpacked.pipeThrough(new TextDecoderStream()).getReader();
  let text = "";
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    text += part.value;
    if (text.length > MOST_TEXT) return reader.cancel().then(() => text);
  }
  return text;
}

/** The text in a link. Throws an error to show if the link is damaged or too large. */
export async function unpackText(code: string): Promise<string> {
  if (code.length > MOST_LINK) throw new Error(`This link is too long: it may hold ${count(MOST_LINK)} characters.`);
  const text = await inflate(code).catch(() => {
    throw new Error("This link is damaged. It may have been cut short when it was copied.");
  });
  if (text.length > MOST_TEXT)
    throw new Error(`This link's text is too long: the most is ${count(MOST_TEXT)} characters.`);
  // The editor has one kind of line end.
  return text.replace(/\r\n?/g, "\n");
}
