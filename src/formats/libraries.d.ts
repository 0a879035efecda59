// Declarations for every layer. First, the little that we use of two libraries. Their published types need Node's or the browser's.
declare module "papaparse" {
  interface Result {
    data: string[][];
    /** `row` counts from 0. */
    errors: { type: string; row?: number }[];
  }
  type Cell = string | number;
  const Papa: {
    parse(text: string, config: { delimiter: string; newline: "\n" }): Result;
    unparse(rows: Cell[][], config: { newline: "\n"; quotes: (cell: Cell) => boolean }): string;
  };
  export default Papa;
}

declare module "@exodus/bytes/encoding-lite.js" {
  export function getBOMEncoding(bytes: Uint8Array): string | null;
  export class TextDecoder {
    constructor(encoding: string, options?: { ignoreBOM: boolean });
    readonly encoding: string;
    decode(bytes: Uint8Array, options: { stream: boolean }): string;
  }
}

// The one later addition to the language that Safari 15.4 and Chrome 100 do have.
interface ReadonlyArray<T> {
  findLastIndex(test: (item: T, index: number) => unknown): number;
  findLast(test: (item: T, index: number) => unknown): T | undefined;
}
interface Array<T> {
  findLastIndex(test: (item: T, index: number) => unknown): number;
  findLast(test: (item: T, index: number) => unknown): T | undefined;
}

// What scripts/wasm.js makes of an AssemblyScript file.
declare module "*?wasm" {
  const bytes: number[];
  export default bytes;
}

// What scripts/catalogues.js makes of the files in locales/.
declare module "virtual:languages" {
  /** The codes of all the languages, English first. */
  export const LANGUAGES: string[];
  /** Each term's translations, by language. */
  export const TERMS: Record<string, Record<string, string>>;
}
declare module "virtual:catalogues" {
  export const CATALOGUES: Record<string, import("../language/language.ts").Catalogue>;
}
