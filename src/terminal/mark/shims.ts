// Stand-ins for what programs written on Windows expect. They keep the timing, and drop colours and sounds.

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

/** As in system("cls") or system("pause"). A blank line keeps one screen apart from the next. */
const COMMAND = "#!/bin/sh\necho\n";

export const SHIM_FILES: Record<string, string> = {
  "windows.h": WINDOWS_H,
  "Windows.h": WINDOWS_H,
  "conio.h": CONIO_H,
  ...Object.fromEntries(
    ["cls", "CLS", "pause", "PAUSE", "cmd", "color", "chcp", "title"].map((name) => [
      name,
      COMMAND,
    ]),
  ),
};
