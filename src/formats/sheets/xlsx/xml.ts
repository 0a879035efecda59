// XML as a run of tags. A tree of a large sheet would take twenty times the memory of its text.

import { strFromU8 } from "fflate";

export interface Tag {
  /** Without the prefix that some programs put on every tag. */
  name: string;
  /** `<c/>` both opens and closes. */
  opens: boolean;
  closes: boolean;
  attributes: string;
  /** The text between the last tag and this one. */
  textBefore: string;
}

/** Throws if the XML is broken or cut short. */
export function* tagsOf(bytes: Uint8Array): Generator<Tag> {
  const tag = /<(\/?)(?:[\w.-]+:)?([\w.-]+)([^<>"']*(?:(?:"[^"<]*"|'[^'<]*')[^<>"']*)*)>/y;
  const aside = /<!\[CDATA\[(.*?)\]\]>|<!--.*?-->|<\?.*?\?>/sy;
  let [xml, depth, textBefore] = ["", 0, ""];
  for (const piece of piecesOf(bytes)) {
    if (xml.length > PIECE_BYTES) break; // What is left over is no tag.
    xml += piece;
    let at = 0;
    for (let start = xml.indexOf("<"); start >= 0; start = xml.indexOf("<", at)) {
      tag.lastIndex = aside.lastIndex = start;
      const found = tag.exec(xml) ?? aside.exec(xml);
      if (!found) break; // A comment may end in the next piece.
      const [whole, first = "", name, attributes = ""] = found;
      textBefore += withoutEntities(xml.slice(at, start));
      at = start + whole.length;
      if (name === undefined) textBefore += first;
      else {
        const [opens, closes] = [first === "", first === "/" || attributes.endsWith("/")];
        depth += Number(opens) - Number(closes);
        yield { name, opens, closes, attributes, textBefore: opens ? "" : textBefore };
        textBefore = "";
      }
    }
    xml = xml.slice(at);
  }
  if (depth !== 0 || xml.includes("<")) throw new SyntaxError("A tag is broken or not closed.");
}

const PIECE_BYTES = 262_144;

/** The text, a little at a time to save memory. Each cut is before a "<", and so between characters. */
function* piecesOf(bytes: Uint8Array): Generator<string> {
  for (let start = 0; start < bytes.length; ) {
    const next = bytes.indexOf("<".charCodeAt(0), start + PIECE_BYTES);
    const end = next < 0 ? bytes.length : next;
    yield strFromU8(bytes.subarray(start, end));
    start = end;
  }
}

const ATTRIBUTE = /\s(?:[\w.-]+:)?([\w.-]+)\s*=\s*(?:"([^"]*)"|'([^']*)')/g;

/** An attribute's value, whatever its prefix. */
export function attribute({ attributes }: Tag, name: string): string | undefined {
  ATTRIBUTE.lastIndex = 0;
  for (let found = ATTRIBUTE.exec(attributes); found; found = ATTRIBUTE.exec(attributes))
    if (found[1] === name) return withoutEntities(found[2] ?? found[3] ?? "");
  return undefined;
}

const ENTITIES: Record<string, string> = { amp: "&", lt: "<", gt: ">", quot: '"', apos: "'" };

function withoutEntities(text: string): string {
  if (!text.includes("&")) return text;
  return text.replace(
    /&(?:(amp|lt|gt|quot|apos)|#(\d+|x[\da-fA-F]+));/g,
    (_, name: string, code: string) => ENTITIES[name] ?? String.fromCodePoint(Number(`0${code}`)),
  );
}
