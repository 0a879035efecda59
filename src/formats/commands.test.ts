import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { command } from "./commands.ts";

test("a Unix shell gets every word back as it was", () => {
  const words = [
    "two words",
    "$HOME",
    "it's",
    'say "hi"',
    "a\\b",
    "`id`",
    "!!",
    "a;b&c",
    "tab\there",
    "é*",
  ];
  const script = `snailfair() { printf '%s\\0' "$@"; }; ${command(words, "posix")}`;
  const printed = execFileSync("bash", ["-c", script], { encoding: "utf8" });
  expect(printed.split("\0").slice(0, -1)).toEqual(words);
});

test.each([
  ["C:\\My rules\\a.csv", '"C:\\My rules\\a.csv"', '"C:\\My rules\\a.csv"'],
  ["it's $5", "'it''s $5'", '"it\'s $5"'],
  ["50%PATH%", '"50%PATH%"', '"50"^%"PATH"^%""'],
  ['a"b', "'a\"b'", '"a""b"'],
  ["0x10", '"0x10"', '"0x10"'],
])("on Windows, %s", (word, powershell, cmd) => {
  expect([command([word], "powershell"), command([word], "cmd")]).toEqual([
    `snailfair ${powershell}`,
    `snailfair ${cmd}`,
  ]);
});
