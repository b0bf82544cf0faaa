/** Code page 437 as a screen shows it, with pictures where text has control codes. ASCII lies between the two. */
const LOW = " ☺☻♥♦♣♠•◘○◙♂♀♪♫☼►◄↕‼¶§▬↨↑↓→←∟↔▲▼";
const HIGH =
  "⌂ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐" +
  "└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■ ";

/** The character for a code. One from an extended font, past 255, has none and gives U+FFFD. */
export function glyphOf(code: number): string {
  if (code < 32) return LOW.charAt(code);
  return code < 127 ? String.fromCharCode(code) : (HIGH[code - 127] ?? "\uFFFD");
}
