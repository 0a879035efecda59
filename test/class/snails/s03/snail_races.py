import random
snails = ["Speedy", "Zippy", "Slick"]
money = 200.0
print("Welcome to the snail races!\nYou have %.2f dollars." % money)
while money > 0:
    print("Races Menu")
    for i in range(3):
        print(f"{i + 1}) Bet on {snails[i]}")
    print("4) Just watch, no bet\n0) Leave the races")
    choice = int(input("Select a snail: "))
    while choice not in range(5):
        choice = int(input("Invalid choice. Select a snail: "))
    if choice == 0:
        break
    if choice != 4:
        bet = float(input(f"How much would you like to bet on {snails[choice - 1]}? "))
        while bet <= 0 or bet > money:
            bet = float(input("Invalid amount. How much would you like to bet? "))
    winner = random.randint(1, 3)
    print("And the snails are off, look at them GO!!!\nThe winner is", snails[winner - 1])
    if choice == winner:
        money += bet
        print("You win %.2f dollars." % bet)
    elif choice != 4:
        money -= bet
        print("You lose %.2f dollars." % bet)
    print("You have %.2f dollars." % money)
if money <= 0: print("Better luck next time, come play again soon")
elif money > 200: print("Congratulations on your winnings, come play again soon")
else: print("Thanks for playing, come play again soon")
