// From the bytes of a file, however it was saved, to text.
import { accept, type Parsed, refuse } from "../input/parsed.ts";
import { binaryKind } from "./file-kinds.ts";

interface TextDecoding {
  decode(bytes: Uint8Array, options?: { stream: boolean }): string;
}

// Node and browsers both have this, but this layer sees the types of neither.
declare const TextDecoder: new (encoding: string, options?: { ignoreBOM: boolean }) => TextDecoding;

/** How many bytes are looked at before choosing an encoding. */
const EVIDENCE = 8192;

/** Decodes UTF-8, UTF-16 or Windows-1252. Where the chunks split makes no difference. */
export class Decoder {
  /** Whether some bytes made no sense, and became U+FFFD. */
  damaged = false;
  private waiting: Uint8Array = new Uint8Array();
  private started = false;
  private decoding: TextDecoding | undefined;
  private readonly byLines: boolean;

  /** A dialogue must reply to each line as it comes, so with `byLines` a line is evidence enough. */
  constructor({ byLines = false } = {}) {
    this.byLines = byLines;
  }

  /** The text so far. The last call says that no `more` is coming. */
  decode(chunk: Uint8Array, more: boolean): Parsed<string> {
    let bytes = this.waiting.length > 0 ? join(this.waiting, chunk) : chunk;
    this.waiting = new Uint8Array();
    if (!this.started) {
      if (more && this.tooFew(bytes)) return this.wait(bytes, "");
      const opening = bytes.subarray(0, EVIDENCE);
      const encoding = markedEncoding(opening);
      const kind = binaryKind(opening, encoding?.startsWith("utf-16") ?? false);
      if (kind) return refuse(kind);
      this.decoding = encoding ? new TextDecoder(encoding) : undefined;
      this.started = true;
    }
    let plain = "";
    if (!this.decoding) {
      // ASCII reads the same either way, so the choice waits for the first byte beyond it.
      plain = leadingAscii(bytes);
      bytes = bytes.subarray(plain.length);
      if (bytes.length === 0 || (more && this.tooFew(bytes))) return this.wait(bytes, plain);
      this.decoding = unmarkedDecoding(
        bytes.subarray(0, EVIDENCE),
        more || bytes.length >= EVIDENCE,
      );
    }
    const text = this.decoding.decode(bytes, { stream: more });
    this.damaged ||= text.includes("\ufffd");
    return accept(plain + text);
  }

  private tooFew(bytes: Uint8Array): boolean {
    return bytes.length < EVIDENCE && !(this.byLines && (bytes.includes(10) || bytes.includes(13)));
  }

  private wait(bytes: Uint8Array, text: string): Parsed<string> {
    this.waiting = Uint8Array.from(bytes);
    return accept(text);
  }
}

function join(first: Uint8Array, second: Uint8Array): Uint8Array {
  const both = new Uint8Array(first.length + second.length);
  both.set(first);
  both.set(second, first.length);
  return both;
}

/** The encoding that a byte order mark gives away, or the zero bytes of UTF-16 without one. */
function markedEncoding(bytes: Uint8Array): string | undefined {
  const [a, b, c] = bytes;
  if (a === 0xef && b === 0xbb && c === 0xbf) return "utf-8";
  if (a === 0xff && b === 0xfe) return "utf-16le";
  if (a === 0xfe && b === 0xff) return "utf-16be";
  const zeros = (side: number): number =>
    bytes.filter((byte, at) => !byte && at % 2 === side).length;
  const [even, odd] = [zeros(0), zeros(1)];
  if (Math.max(even, odd) < bytes.length / 20) return undefined;
  if (odd > 4 * even) return "utf-16le";
  return even > 4 * odd ? "utf-16be" : undefined;
}

function utf8(): TextDecoding {
  return new TextDecoder("utf-8", { ignoreBOM: true });
}

function leadingAscii(bytes: Uint8Array): string {
  const text = utf8().decode(bytes);
  const beyond = text.search(/[\u0080-\uffff]/);
  return beyond < 0 ? text : text.slice(0, beyond);
}

/** Windows-1252 is hardly ever valid UTF-8, while damaged UTF-8 is mostly valid. */
function unmarkedDecoding(bytes: Uint8Array, cutShort: boolean): TextDecoding {
  const text = utf8().decode(bytes, { stream: cutShort });
  // A file may hold U+FFFD itself, correctly encoded.
  const encoded = String.fromCharCode(...bytes).split("\xef\xbf\xbd").length - 1;
  const invalid = (text.match(/\ufffd/g)?.length ?? 0) - encoded;
  const valid = text.match(/[\u0080-\ufffc]/g)?.length ?? 0;
  return invalid > 0 && invalid >= valid + encoded ? { decode: windows1252 } : utf8();
}

/** Bytes 0x80 to 0x9F. Node 20's own decoder for this encoding turns them into controls. */
const WINDOWS_EXTRAS = "€\ufffd‚ƒ„…†‡ˆ‰Š‹Œ\ufffdŽ\ufffd\ufffd‘’“”•–—˜™š›œ\ufffdžŸ";

function windows1252(bytes: Uint8Array): string {
  const units = new Uint16Array(bytes);
  for (let at = 0; at < units.length; at++) {
    const byte = bytes[at] as number;
    if (byte >= 0x80 && byte <= 0x9f) units[at] = WINDOWS_EXTRAS.charCodeAt(byte - 0x80);
  }
  return new TextDecoder("utf-16le").decode(new Uint8Array(units.buffer));
}
