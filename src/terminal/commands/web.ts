// Serves the page on this computer alone, or saves it as a file.

import { readFile } from "node:fs/promises";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import { join } from "node:path";
import { printable } from "../../input/plain-text.ts";
import { t } from "../../language/messages.ts";
import { systemRefusal } from "../exit.ts";
import { type FileKind, refuseBadOut, saveFile } from "../files/save.ts";
import { bettingFrom, type Flags } from "../flags.ts";
import { note, print } from "../output.ts";
import { hostOf, listen, openInBrowser } from "../serving.ts";

const USUAL_PORT = 7624;

/** Every copy of the page has this signature, whether `--out` wrote it or a browser downloaded it. */
const PAGE: FileKind = {
  mismatch: t("That file exists and is not a Snail Fair page."),
  example: "fair.html",
  signature: /<meta name="generator" content="Snail Fair"/,
  isNeverEdited: true,
};

async function readPage(flags: Flags): Promise<string> {
  const page = await readFile(join(__dirname, "..", "snailfair.html"), "utf8");
  const lang = flags.lang ? `data-lang="${flags.lang}" ` : "";
  const guess = bettingFrom(flags) ? "" : "data-guess ";
  return page.replace("<html ", `<html ${lang}${guess}`);
}

export async function run(flags: Flags): Promise<void> {
  if (flags.out === undefined) {
    await serve(flags);
    return note(t("Press Ctrl+C to close the fair."));
  }
  await refuseBadOut(flags, PAGE);
  const page = await readPage(flags);
  if (flags.out === "-") return print(page);
  await saveFile(flags.out, PAGE, [page]);
  await print(
    t("Saved the fair as {file}. It opens in any browser, with no network.", {
      file: printable(flags.out),
    }),
  );
}

let background: Server | undefined;

/** For the menu: the page is served for as long as the menu is open. */
export async function serveInBackground(flags: Flags): Promise<void> {
  if (background) return openFair(background, flags);
  background = (await serve(flags)).unref().on("connection", (socket) => socket.unref());
  note(t("The address works until you quit this menu."));
}

async function serve(flags: Flags): Promise<Server> {
  const { port = USUAL_PORT } = flags;
  const page = await readPage(flags);
  const server = createServer((request, response) => respond(request, response, page));
  try {
    await listen(server, port);
  } catch (error) {
    if (flags.port !== undefined) throw systemRefusal(error, t("Port {port}", { port }));
    note(t("Port {port} is busy, so the fair uses another.", { port }));
    await listen(server, 0);
  }
  await openFair(server, flags);
  return server;
}

/** There is one page, held in memory. No request can name a file. */
function respond(
  { method, url = "" }: IncomingMessage,
  response: ServerResponse,
  page: string,
): void {
  const plain = { "Content-Type": "text/plain; charset=utf-8" };
  if (!/^\/(index\.html)?(\?|$)/.test(url))
    response.writeHead(404, plain).end(`${t("The fair is at /")}\n`);
  else if (method !== "GET" && method !== "HEAD")
    response.writeHead(405, { Allow: "GET, HEAD" }).end();
  else
    response
      .writeHead(200, { "Content-Type": "text/html; charset=utf-8", "Cache-Control": "no-cache" })
      .end(page);
}

async function openFair(server: Server, flags: Flags): Promise<void> {
  const address = `http://${hostOf(server)}/`;
  await print(t("The fair is open at {address}", { address }));
  if (flags.open !== false) await openInBrowser(address);
}
