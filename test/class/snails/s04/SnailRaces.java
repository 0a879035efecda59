import java.util.*;
public class SnailRaces {
  public static void main(String[] args) {
    Scanner kb = new Scanner(System.in);
    String[] snail = {"Speedy", "Zippy", "Slick"};
    double wallet = 200, wager = 0;
    System.out.printf("Welcome to the snail races!\nYou have %.2f dollars.\n", wallet);
    while (wallet > 0) {
      System.out.print("Races Menu\n1) Bet on Speedy\n2) Bet on Zippy\n3) Bet on Slick\n4) Just watch, no bet\n0) Leave the races\nSelect a snail: ");
      int c = kb.nextInt();
      if (c == 0) break;
      if (c < 0 || c > 4) { System.out.println("Not a valid choice, try again."); continue; }
      if (c < 4) do {
        System.out.println("How much would you like to bet on " + snail[c - 1]);
        wager = kb.nextDouble();
        if (wager <= 0) System.out.println("Not a valid bet.");
      } while (wager <= 0);
      int w = new Random().nextInt(3);
      System.out.println("And the snails are off Look at them GO!!!\nThe winner is " + snail[w]);
      if (c == w + 1) { wallet += wager * 2; System.out.printf("You win %.2f dollars.\n", wager * 2); }
      else if (c < 4) { wallet -= wager; System.out.printf("You lose %.2f dollars.\n", wager); }
      System.out.printf("You have %.2f dollars.\n", wallet);
    }
    if (wallet <= 0) System.out.println("Better luck next time - come back again soon!!");
    else if (wallet > 200) System.out.println("Congratulations on your winnings - come back again soon!!");
    else System.out.println("Thanks for playing - come back again soon!!");
  }
}
