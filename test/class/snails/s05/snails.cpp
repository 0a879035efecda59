#include <iostream>
#include <iomanip>
#include <random>
#include <string>
using namespace std;
string nameOf(int n) { return n == 1 ? "Speedy" : n == 2 ? "Zippy" : "Slick"; }
int main() {
    random_device rd;
    double money = 200, bet = 0;
    int choice;
    cout << fixed << setprecision(2) << "Welcome to the snail races!\nYou have " << money << " dollars.\n";
    while (money > 0) {
        cout << "Races Menu\n1) Bet on Speedy\n2) Bet on Zippy\n3) Bet on Slick\n4) Just watch, no bet\n0) Leave the races\nSelect a snail: ";
        if (!(cin >> choice) || choice == 0) break;
        if (choice != 4) {
            cout << "How much would you like to bet on " << nameOf(choice) << "? ";
            while (cin >> bet && (bet <= 0 || bet > money)) cout << "Invalid bet. How much would you like to bet? ";
        }
        int winner = rd() % 3 + 1;
        cout << "And the snails are off!\nThe winner is " << nameOf(winner) << endl;
        if (choice == winner) { money += 2 * bet; cout << "You win " << 2 * bet << " dollars.\n"; }
        else if (choice != 4) { money -= bet; cout << "You lose " << bet << " dollars.\n"; }
        cout << "You have " << money << " dollars.\n";
    }
    if (money <= 0) cout << "Better luck next time. Come play again soon!\n";
    else if (money > 200) cout << "Congratulations on your winnings. Come play again soon!\n";
    else cout << "Thanks for playing. Come play again soon!\n";
}
