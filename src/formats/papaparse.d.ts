// The little that we use of papaparse. Its published types would bring Node's into this layer.
declare module "papaparse" {
  interface Result {
    data: string[][];
    /** `row` counts from 0. */
    errors: { type: string; row?: number }[];
  }
  const Papa: { parse(text: string, config: { delimiter: string; newline: "\n" }): Result };
  export default Papa;
}
