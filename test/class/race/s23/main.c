#include <stdio.h>
#include <stdlib.h>
#include <time.h>

void move(int *p, const int table[]) {
	*p += table[rand() % 10];
	if (*p < 1) *p = 1;
	if (*p > 70) *p = 70;
}
int main(void) {
	int slow[] = {3,3,3,3,3,-6,-6,1,1,1}, quick[] = {0,0,9,9,-12,1,1,1,-2,-2};
	int tortoise = 1, hare = 1;
	srand(time(NULL));
	puts("BANG !!!!!\nAND THEY'RE OFF !!!!!");
	do {
		move(&tortoise, slow);
		move(&hare, quick);
		if (tortoise == hare) printf("%*s\n", hare + 6, "OUCH!!!");
		else if (tortoise < hare) printf("%*c%*c\n", tortoise, 'T', hare - tortoise, 'H');
		else printf("%*c%*c\n", hare, 'H', tortoise - hare, 'T');
	} while (tortoise != 70 && hare != 70);
	puts(tortoise == hare ? "Its a tie" : hare == 70 ? "Hare wins." : "Tortoise wins!");
	system("pause");
	return 0;
}
