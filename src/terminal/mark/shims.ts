// Stand-ins for what programs written on Windows expect. They keep the timing, and drop colours and sounds.

import { posix } from "node:path";

/** They are in this folder, beside the student's files. */
export const SHIMS = "snailfair-shims";

const WINDOWS_H = `#pragma once
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>
typedef unsigned long DWORD; typedef unsigned short WORD; typedef short SHORT; typedef int BOOL; typedef void *HANDLE;
typedef struct { SHORT X, Y; } COORD;
typedef struct { DWORD dwSize; BOOL bVisible; } CONSOLE_CURSOR_INFO;
enum { FOREGROUND_BLUE = 1, FOREGROUND_GREEN = 2, FOREGROUND_RED = 4, FOREGROUND_INTENSITY = 8, STD_OUTPUT_HANDLE = -11, CP_UTF8 = 65001 };
#define TRUE 1
#define FALSE 0
#define Sleep(milliseconds) usleep(1000 * (milliseconds))
#define GetTickCount() ((DWORD) time(0) * 1000)
#define GetStdHandle(...) ((HANDLE) 0)
#define SetConsoleTextAttribute(...) 1
#define SetConsoleCursorInfo(...) 1
#define SetConsoleOutputCP(...) 1
#define SetConsoleCP(...) 1
#define SetConsoleTitle(...) 1
#define Beep(...) 1
static inline int SetConsoleCursorPosition(HANDLE console, COORD at) { return printf("\\033[%d;%dH", at.Y + 1, at.X + 1); }
`;

const CONIO_H = `#pragma once
#include <stdio.h>
#define getch getchar
#define _getch getchar
#define getche getchar
#define _getche getchar
#define kbhit() 0
#define _kbhit() 0
#define clrscr() puts("")
#define textcolor(...) 1
#define gotoxy(x, y) printf("\\033[%d;%dH", (int) (y), (int) (x))
`;

const TCHAR_H = `#pragma once
typedef char TCHAR; typedef char _TCHAR;
#define _tmain main
#define _tprintf printf
#define _T(text) text
`;

/** What a new project in Visual Studio starts with, and students leave out of what they hand in. */
const PRECOMPILED_H = "#include <stdio.h>\n#include <tchar.h>\n";

/** scanf_s takes a size after each place for text, which scanf must not be given. */
const SAFE_FUNCTIONS_H = `#pragma once
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#define printf_s printf
static inline int scanf_s(const char *format, ...) {
  void *to[8] = {0};
  int count = 0;
  va_list given;
  va_start(given, format);
  for (const char *at = strchr(format, '%'); at && at[1] && count < 8; at = strchr(at + 1, '%')) {
    if (*++at == '%' || *at == '*') continue;
    to[count++] = va_arg(given, void *);
    if (strchr("cs[", at[strspn(at, "0123456789hlL")])) va_arg(given, unsigned);
  }
  va_end(given);
  return scanf(format, to[0], to[1], to[2], to[3], to[4], to[5], to[6], to[7]);
}
`;

/** As in system("cls") or system("pause"). A blank line keeps one screen apart from the next. */
const COMMAND = "#!/bin/sh\necho\n";

export const SHIM_FILES: Record<string, string> = {
  "windows.h": WINDOWS_H,
  "tchar.h": TCHAR_H,
  "sdkddkver.h": "",
  "targetver.h": "",
  "pch.h": PRECOMPILED_H,
  "stdafx.h": PRECOMPILED_H,
  "safe-functions.h": SAFE_FUNCTIONS_H,
  "conio.h": CONIO_H,
  ...Object.fromEntries(
    ["cls", "CLS", "pause", "PAUSE", "cmd", "color", "chcp", "title"].map((name) => [
      name,
      COMMAND,
    ]),
  ),
};

const C_FILE = /\.(c|cc|cpp|cxx|h|hh|hpp)$/i;
const INCLUDE = /^([ \t]*#[ \t]*include[ \t]*[<"])([^>"\n]+)/gm;

/** Copies of C and C++ files, changed where Visual Studio is more forgiving. Lines keep their numbers. */
export function asOnWindows<File extends { path: string; text: string }>(
  files: readonly File[],
): File[] {
  const paths = new Map(files.map(({ path }) => [path.toLowerCase(), path]));
  /** Windows ignores letter case, and takes either kind of slash. */
  function included(name: string, from: string): string {
    const folder = posix.dirname(from);
    const wanted = posix.join(folder, name.replaceAll("\\", "/"));
    if (files.some(({ path }) => path === wanted)) return posix.relative(folder, wanted);
    const own = paths.get(wanted.toLowerCase());
    return own ? posix.relative(folder, own) : name.includes("/") ? name : name.toLowerCase();
  }
  return files.map((file) => {
    if (!C_FILE.test(file.path)) return file;
    const start = /\b(scanf|printf)_s\b/.test(file.text)
      ? "#include <safe-functions.h>\n#line 1\n"
      : "";
    const text = file.text
      .replace(INCLUDE, (_, opening, name) => opening + included(name, file.path))
      .replace(/\bvoid(?=\s+(_t)?main\s*\()/, "int");
    return { ...file, text: start + text };
  });
}
