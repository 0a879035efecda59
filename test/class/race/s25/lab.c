#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>
#define END 70
int limit(int x) { return x < 1 ? 1 : x > END ? END : x; }
int main() {
    int tPos = 1, hPos = 1;
    printf("The race has started\n");
    while (tPos < END && hPos < END) {
        int d = rand() % 10;
        tPos = limit(tPos + (d < 5 ? 3 : d < 7 ? -6 : 1));
        d = rand() % 10;
        hPos = limit(hPos + (d < 2 ? 0 : d < 4 ? 9 : d == 4 ? -12 : d < 8 ? 1 : -2));
        for (int c = 1; c <= END; c++) {
            if (c == tPos && c == hPos) printf("OUCH!!!");
            else putchar(c == tPos ? 'T' : c == hPos ? 'H' : '=');
        }
        putchar('\n');
        usleep(1000000);
    }
    if (tPos == hPos) printf("Tie\n");
    else printf("%s wins\n", tPos > hPos ? "Tortoise" : "Hare");
}
