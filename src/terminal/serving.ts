// What `web` and `review` share: a server that only this computer can reach, and a browser to show it.

import { once } from "node:events";
import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import { t } from "../language/messages.ts";
import { note } from "./output.ts";

const LOOPBACK = "127.0.0.1";

export async function listen(server: Server, port: number): Promise<void> {
  await once(server.listen(port, LOOPBACK), "listening");
}

export function hostOf(server: Server): string {
  return `${LOOPBACK}:${(server.address() as AddressInfo).port}`;
}

export async function openInBrowser(address: string): Promise<void> {
  const noBrowser = (): void => note(t("No browser could be opened. Copy that address into one."));
  try {
    const { default: open } = await import("open");
    // Most failures show only later, when the program that opens addresses gives up.
    const opener = await open(address);
    opener.once("error", noBrowser).once("exit", (code) => code && noBrowser());
    // On Windows it has already given up by now.
    if (opener.exitCode) noBrowser();
  } catch {
    noBrowser();
  }
}
