// Carries the review page's calls to the desk. Any web page can send a request to this computer, and
// these calls change marks and run programs. So a request must have our secret, and our own Host.

import { randomBytes, timingSafeEqual } from "node:crypto";
import { createServer, type IncomingMessage, type Server } from "node:http";
import { json } from "node:stream/consumers";
import { t } from "../../language/messages.ts";
import type { ReviewCalls } from "../../marking/review.ts";
import { speaking } from "../catalogues.ts";
import { Refusal } from "../exit.ts";
import { hostOf } from "../serving.ts";
import type { Desk } from "./desk.ts";

const CALLS: (keyof ReviewCalls)[] = [
  "news",
  "decide",
  "setPoints",
  "markAgain",
  "work",
  "run",
  "feedback",
];

const HEADERS = {
  "Cache-Control": "no-store",
  "Content-Security-Policy": "frame-ancestors 'none'",
  "Referrer-Policy": "no-referrer",
  "X-Content-Type-Options": "nosniff",
};

interface Reply {
  status: number;
  type: string;
  body: string | Uint8Array;
}

export function reviewServer(page: string, desk: Desk): { server: Server; secret: string } {
  const secret = randomBytes(18).toString("hex");
  async function replyTo(request: IncomingMessage): Promise<Reply> {
    const [, given = "", name = "", folder = "", number] = (request.url ?? "")
      .replace(/\?.*/, "")
      .split("/");
    if (request.headers.host !== hostOf(server) || !isSame(given, secret))
      return plain(403, t("Open the whole address that the command printed."));
    if (request.method === "GET" && name === "")
      return { status: 200, type: "text/html", body: page };
    if (request.method === "GET" && name === "picture")
      return {
        status: 200,
        type: "image/png",
        body: desk.picture(decodeURIComponent(folder), Number(number)),
      };
    const call = CALLS.find((each) => each === name);
    if (request.method !== "POST" || !call)
      return plain(404, t("Open the whole address that the command printed."));
    return answer(desk, call, request);
  }
  const server = createServer(async (request, response) => {
    const { status, type, body } = await replyTo(request).catch((error) => plain(500, `${error}`));
    response.writeHead(status, { ...HEADERS, "Content-Type": `${type}; charset=utf-8` }).end(body);
  });
  return { server, secret };
}

/** A refusal is an answer like any other, in the page's language. */
async function answer(
  desk: ReviewCalls,
  call: keyof ReviewCalls,
  request: IncomingMessage,
): Promise<Reply> {
  const { lang, given } = (await json(request)) as { lang: string; given: unknown[] };
  const sent = (result: object): Reply => ({
    status: 200,
    type: "application/json",
    body: JSON.stringify(result),
  });
  try {
    return sent({ value: await speaking(lang, () => Reflect.apply(desk[call], desk, given)) });
  } catch (error) {
    if (error instanceof Refusal) return sent({ refusal: error.message });
    throw error;
  }
}

function plain(status: number, text: string): Reply {
  return { status, type: "text/plain", body: `${text}\n` };
}

/** It takes as long for a near miss as for any other, so the secret cannot be found a letter at a time. */
function isSame(given: string, secret: string): boolean {
  const [a, b] = [Buffer.from(given), Buffer.from(secret)];
  return a.length === b.length && timingSafeEqual(a, b);
}
