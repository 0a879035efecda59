// From bytes to text. The library does the decoding. The lines around it are for UTF-16 and
// Windows-1252 without a byte order mark: users have such files stored, and they must keep opening.

import { getBOMEncoding, TextDecoder } from "@exodus/bytes/encoding-lite.js";
import { accept, type Parsed, type Reason, reason, refuseFor } from "../../input/parsed.ts";
import { binaryKind, OPENING_BYTES } from "./file-kinds.ts";

const NOT_UNICODE = reason(
  "not-unicode",
  'This is not Unicode, so it is read as Western European (Windows-1252). If any letters look wrong, save it again as "UTF-8" or "CSV UTF-8".',
);

const DAMAGED = reason(
  "damaged-text",
  "Some of it is not valid text, and each such spot counts as one character. Saving it again as UTF-8 may help.",
);

/** A zero counts, since it may be half of a character in UTF-16. */
const BEYOND_ASCII = /[\0\x80-\uffff]/;

/** Decodes a text that may arrive in chunks. */
export class Decoder {
  /** Whether some bytes made no sense, and became U+FFFD. */
  damaged = false;
  private decoder: TextDecoder | undefined;
  private started = false;
  private held: number[] = [];

  /** What a reader of the text so far should be told. */
  notes(): Reason[] {
    if (this.damaged) return [DAMAGED];
    return this.decoder?.encoding === "windows-1252" ? [NOT_UNICODE] : [];
  }

  /** The text so far. The last call says that no `more` is coming. */
  decode(chunk: Uint8Array, more: boolean): Parsed<string> {
    const bytes =
      this.held.length > 0 ? Uint8Array.from([...this.held.splice(0), ...chunk]) : chunk;
    const kind = this.started ? undefined : binaryKind(bytes, utf16Order(bytes) !== undefined);
    if (kind) return refuseFor(kind);
    this.started ||= bytes.length > 0;
    if (!this.decoder) {
      // ASCII is the same in UTF-8 and Windows-1252, so choose at the first other character.
      const text = new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes, { stream: false });
      const beyond = text.search(BEYOND_ASCII);
      const ascii = beyond < 0 ? bytes.length : beyond;
      if (beyond < 0 || (more && bytes.length - beyond < 4 && bytes.at(-1) !== 0x0a)) {
        this.held = [...bytes.subarray(ascii)];
        return accept(text.slice(0, ascii));
      }
      this.decoder = new TextDecoder(
        utf16Order(bytes) ?? getBOMEncoding(bytes) ?? unmarked(bytes, more),
      );
    }
    const text = this.decoder.decode(bytes, { stream: more });
    this.damaged ||= text.includes("\ufffd");
    return accept(text);
  }
}

/** Without a byte order mark, UTF-16 shows by its zero bytes, which nearly all fall on one side. */
function utf16Order(bytes: Uint8Array): string | undefined {
  const marked = getBOMEncoding(bytes);
  if (marked) return marked === "utf-8" ? undefined : marked;
  const opening = bytes.subarray(0, OPENING_BYTES);
  const even = opening.filter((byte, at) => byte === 0 && at % 2 === 0).length;
  const odd = opening.filter((byte, at) => byte === 0 && at % 2 === 1).length;
  if (even + odd < opening.length / 20) return undefined;
  return odd > 4 * even ? "utf-16le" : even > 4 * odd ? "utf-16be" : undefined;
}

/** Windows-1252 is hardly ever valid UTF-8, while damaged UTF-8 is mostly valid. */
function unmarked(bytes: Uint8Array, more: boolean): string {
  const text = new TextDecoder("utf-8").decode(bytes, { stream: more });
  // A file may hold U+FFFD itself, correctly encoded.
  const encoded = bytes.filter(
    (byte, at) => byte === 0xef && bytes[at + 1] === 0xbf && bytes[at + 2] === 0xbd,
  ).length;
  const invalid = text.split("\ufffd").length - 1 - encoded;
  const valid = text.replace(/[^\u0080-\ufffc]+/g, "").length + encoded;
  return invalid > 0 && invalid >= valid ? "windows-1252" : "utf-8";
}
