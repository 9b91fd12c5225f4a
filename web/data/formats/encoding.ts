// Finds how a text is encoded.
import { notice } from "../../lib/errors.ts";
import type { Doubt } from "../types.ts";
import { viewOf } from "./bytes.ts";
import { failBinary } from "./refusals.ts";

const byteOrderMarks: Record<string, number[]> = {
  "utf-8": [0xef, 0xbb, 0xbf],
  "utf-16le": [0xff, 0xfe],
  "utf-16be": [0xfe, 0xff],
};

const SAMPLE_LENGTH = 1 << 16;

/** Over one byte in a hundred is a control character other than a blank. */
function isBinary(bytes: Uint8Array): boolean {
  const start = bytes.subarray(0, 4096);
  return start.filter((byte) => byte < 9 || (byte > 13 && byte < 26)).length > start.length / 100;
}

/** The bytes from the first line that is not ASCII, however late it comes: only they say anything. */
function takeEvidence(bytes: Uint8Array): Uint8Array | undefined {
  const view = viewOf(bytes);
  let at = 0;
  while (at + 4 < bytes.length && (view.getInt32(at, true) & 0x80808080) === 0) at += 4;
  if (bytes.subarray(at, at + 4).every((byte) => byte < 0x80)) return undefined;
  return bytes.subarray(Math.max(bytes.lastIndexOf(10, at) + 1, at - 100), at + SAMPLE_LENGTH);
}

function domainOf(locale = new Intl.DateTimeFormat().resolvedOptions().locale): string {
  const region = new Intl.Locale(locale).maximize().region?.toLowerCase() ?? "com";
  return region === "gb" ? "uk" : region;
}

const isEastAsian = (encoding: string): boolean => /^(?:gb|big5|shift_jis|euc)/.test(encoding);

/**
 * A few words fit many encodings, and the hint then decides alone. That is in doubt when it takes for an alphabet bytes
 * that all come in pairs, as Chinese characters do, or takes for East Asian what the bytes alone put elsewhere.
 */
function isInDoubt(hinted: string, unhinted: string, evidence: Uint8Array): boolean {
  let run = 0;
  const arePairs = evidence.every((byte) => {
    const isWhole = byte >= 0x80 || run % 2 === 0;
    run = byte >= 0x80 ? run + 1 : 0;
    return isWhole;
  });
  if (!isEastAsian(hinted)) return arePairs && hinted !== "utf-8";
  return unhinted !== hinted && (isEastAsian(unhinted) || !arePairs);
}

/** Each choice shows the file's first words as it would read them. The first is taken. */
function askEncoding(encodings: string[], evidence: Uint8Array): Doubt {
  const choices = [...new Set(encodings)].map((encoding, i) => {
    const words = new TextDecoder(encoding).decode(evidence, { stream: true }).match(/\w*\P{ASCII}[\w\P{ASCII}]*/gu);
    const text = [...new Set(words)].slice(0, 3).join(", ").slice(0, 40);
    return { ...notice("as-encoding", "{text} ({encoding})", { text, encoding }), taken: i === 0, read: { encoding } };
  });
  return {
    ...notice(
      "which-encoding",
      "Which of these reads right? The text was taken as {encoding}, but the file does not say.",
      { encoding: encodings[0] },
    ),
    choices,
  };
}

/** The encoding, by the label that `TextDecoder` knows it by. */
export async function findEncoding(bytes: Uint8Array, locale?: string): Promise<{ encoding: string; doubts: Doubt[] }> {
  const marked = Object.keys(byteOrderMarks).find((name) => byteOrderMarks[name].every((byte, i) => byte === bytes[i]));
  if (marked) return { encoding: marked, doubts: [] };
  if (isBinary(bytes)) failBinary();
  const evidence = takeEvidence(bytes);
  if (!evidence) return { encoding: "utf-8", doubts: [] };
  const guessIn = await (await import("./chardetng.ts")).detect(evidence);
  // Node's GBK lacks the four-byte characters that browsers give it.
  const guess = (domain: string) => guessIn(domain).toLowerCase().replace("gbk", "gb18030");
  const [encoding, unhinted] = [domainOf(locale), "com"].map(guess);
  if (!isInDoubt(encoding, unhinted, evidence)) return { encoding, doubts: [] };
  const rivals = (isEastAsian(encoding) ? ["com", "us"] : ["cn", "tw", "jp", "kr", "ru"]).map(guess);
  const isOpen = rivals.some((rival) => rival !== encoding);
  return { encoding, doubts: isOpen ? [askEncoding([encoding, ...rivals], evidence)] : [] };
}
