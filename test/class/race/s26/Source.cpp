#include <iostream>
#include <cstdlib>
#include <ctime>
#include <conio.h>
using namespace std;

int main()
{
    srand(time(0));
    int tortoise = 1, hare = 1;
    cout << "BANG !!!!!" << endl << "AND THEY'RE OFF !!!!!" << endl;
    while (tortoise < 70 && hare < 70)
    {
        int x = 1 + rand() % 10, y = 1 + rand() % 10;
        if (x <= 5) tortoise += 3; else if (x <= 7) tortoise -= 6; else ++tortoise;
        if (y <= 2) hare += 9; else if (y == 3) hare -= 12; else if (y <= 6) ++hare; else if (y <= 8) hare -= 2;
        tortoise = max(1, min(tortoise, 70));
        hare = max(1, min(hare, 70));
        for (int n = 1; n <= 70; n++)
            cout << (n == tortoise && n == hare ? "OUCH!!!" : n == hare ? "H" : n == tortoise ? "T" : " ");
        cout << endl;
    }
    if (tortoise == hare) cout << "It's a tie." << endl;
    else cout << (hare == 70 ? "Hare wins. Yuch." : "TORTOISE WINS!!! YAY!!!") << endl;
    cout << "Press any key to exit";
    getch();
    return 0;
}
