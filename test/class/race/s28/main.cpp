#include <iostream>
#include <string>
#include <cstdlib>
#include <ctime>
#include <unistd.h>
using namespace std;
const int FINISH = 50;
void go(int &p, int by) { p += by; if (p < 1) p = 1; if (p > FINISH) p = FINISH; }
int main() {
	int t = 1, h = 1;
	srand(time(NULL));
	cout << "Ready, set, GO!\n";
	while (t < FINISH && h < FINISH) {
		int r = rand() % 10, s = rand() % 10;
		go(t, r < 5 ? 3 : r < 7 ? -6 : 1);
		go(h, s < 2 ? 0 : s < 4 ? 9 : s < 5 ? -12 : s < 8 ? 1 : -2);
		string road(70, ' ');
		road[t - 1] = 'T';
		road[h - 1] = 'H';
		if (t == h) road.replace(t - 1, 7, "OUCH!!!");
		cout << road << endl;
		sleep(1);
	}
	if (t == h) cout << "It's a tie!\n";
	else if (t > h) cout << "TORTOISE WINS!\n";
	else cout << "HARE WINS!\n";
}
