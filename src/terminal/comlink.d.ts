// comlink's types for its Node adapter are not where TypeScript looks for them.
declare module "comlink/dist/esm/node-adapter.mjs" {
  export { default } from "comlink/dist/esm/node-adapter";
}
