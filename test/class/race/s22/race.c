#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <windows.h>

int main()
{
    int t = 1, h = 1, i, r;
    srand((unsigned)time(0));
    while (t < 70 && h < 70) {
        r = rand() % 10 + 1;
        if (r <= 5) t += 3; else if (r <= 7) t -= 6; else t++;
        r = rand() % 10 + 1;
        if (r <= 2) h += 0; else if (r <= 4) h += 9; else if (r == 5) h -= 12; else if (r <= 8) h++; else h -= 2;
        if (t < 1) t = 1;
        if (h < 1) h = 1;
        if (t > 70) t = 70;
        if (h > 70) h = 70;
        system("cls");
        for (i = 1; i <= 70; i++)
            printf("%s", i == t && i == h ? "OUCH!!!" : i == t ? "T" : i == h ? "H" : " ");
        printf("\n");
        Sleep(1000);
    }
    if (t == h) printf("It's a tie.\n");
    else if (t == 70) printf("TORTOISE WINS!!! YAY!!!\n");
    else printf("Hare wins. Yuch.\n");
    return 0;
}
