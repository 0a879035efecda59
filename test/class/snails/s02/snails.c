#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main(void) {
    const char *name[] = {"", "Speedy", "Zippy", "Slick"};
    double cash = 200, bet = 0;
    int pick, first;
    srand(time(NULL));
    printf("Welcome to the snail races!\nYou have $%.2f\n", cash);
    while (cash > 0) {
        printf("\n1) Bet on Speedy\n2) Bet on Zippy\n3) Bet on Slick\n4) Just watch, no bet\n0) Leave the races\nSelect a snail: ");
        if (scanf("%d", &pick) != 1 || pick == 0) break;
        if (pick < 0 || pick > 4) { printf("That is not on the menu.\n"); continue; }
        while (pick != 4) {
            printf("How much do you want to bet on %s? ", name[pick]);
            if (scanf("%lf", &bet) != 1) return 1;
            if (bet > 0 && bet <= cash) break;
            printf("You can't bet that.\n");
        }
        first = rand() % 3 + 1;
        printf("And the snails are off!\nThe winner is %s\n", name[first]);
        if (pick == first) { cash += 2 * bet; printf("You win $%.2f\n", 2 * bet); }
        else if (pick != 4) { cash -= bet; printf("You lose $%.2f\n", bet); }
        printf("You have $%.2f\n", cash);
    }
    if (cash <= 0) puts("Better luck next time! Come play again soon.");
    else if (cash > 200) puts("Congratulations on your winnings! Come play again soon.");
    else puts("Thanks for playing! Come play again soon.");
    return 0;
}
