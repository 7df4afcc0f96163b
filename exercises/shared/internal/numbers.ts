/** Arabic-Indic, Persian and full-width digits. The code of each ends in its value. */
const OTHER_DIGITS = /[٠-٩۰-۹０-９]/g;

const MISTAKES: [RegExp, string][] = [
  [/^[+-]?\d+([,_'’٬，]\d{3})+$/, "write it without thousands separators"],
  [/^[+-]?\d{1,3}(\.\d{3})+$/, "write it without a decimal point or thousands separators"],
  [/^[+-]?\d*[.٫]\d*(?<=\d.?)$/, "a decimal point or fraction is not allowed"],
  [/^[+-]?\d+[,，،]/, "a comma is not allowed, as a separator or for a fraction"],
  [/^[+-]?\d+(\.\d+)?e[+-]?\d+$/i, "write it out in digits, without an exponent"],
  [/^[+-]?0x[\da-f]+$/i, "write it in decimal, not hexadecimal"],
  [/^[+-]?\d/, "other characters follow the digits"],
];

/** The whole number that the word spells, if it spells one. */
export function parseWhole(word: string): number | undefined {
  if (/^\d+$/.test(word)) return Number(word);
  const plain = inPlainDigits(word);
  // Adding 0 turns -0 into 0.
  return /^[+-]?\d+$/.test(plain) ? Number(plain) + 0 : undefined;
}

/** Why a word that looks like a number is not a whole number. */
export function whyNotWhole(word: string): string | undefined {
  const plain = inPlainDigits(word);
  return MISTAKES.find(([pattern]) => pattern.test(plain))?.[1];
}

function inPlainDigits(word: string): string {
  return word
    .replace(OTHER_DIGITS, (digit) => String(digit.charCodeAt(0) % 16))
    .replace(/^[−－]/, "-")
    .replace(/^＋/, "+");
}
