#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

int main(void) {
  int kroete = 1, hase = 1;
  srand(time(NULL));
  printf("Auf die Plätze, fertig, los!\n");
  while (kroete < 70 && hase < 70) {
    int a = rand() % 100, b = rand() % 100;
    kroete += a < 50 ? 3 : a < 80 ? 1 : -6;
    hase += b < 20 ? 0 : b < 40 ? 9 : b < 70 ? 1 : b < 90 ? -2 : -12;
    if (kroete < 1) kroete = 1;
    if (hase < 1) hase = 1;
    printf("Schildkröte: %2d  Hase: %2d\n", kroete, hase);
    sleep(1);
  }
  if (kroete >= 70 && hase >= 70) printf("Unentschieden!\n");
  else if (hase >= 70) printf("Der Hase gewinnt!\n");
  else printf("Die Schildkröte gewinnt!\n");
  return 0;
}
