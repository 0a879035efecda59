import java.util.Random;
import java.util.Scanner;

public class SnailRaces {
    static Scanner in = new Scanner(System.in);
    static String[] names = {"", "Speedy", "Zippy", "Slick"};

    static int selectSnail() {
        System.out.println("Races Menu\n1) Bet on Speedy\n2) Bet on Zippy\n3) Bet on Slick\n4) Just watch, no bet\n0) Leave the races");
        System.out.print("Select a snail: ");
        int choice = in.nextInt();
        while (choice < 0 || choice > 4) {
            System.out.print("Invalid choice. Select a snail: ");
            choice = in.nextInt();
        }
        return choice;
    }

    static double placeBet(int snail, double money) {
        System.out.println("Snail " + names[snail] + " is a good choice!");
        System.out.println("How much would you like to bet on " + names[snail]);
        double bet = in.nextDouble();
        while (bet <= 0 || bet > money) {
            System.out.println("Invalid bet. How much would you like to bet on " + names[snail]);
            bet = in.nextDouble();
        }
        return bet;
    }

    static double runRace(int snail, double bet) {
        int winner = new Random().nextInt(3) + 1;
        System.out.println("And the snails are off Look at them GO!!!\nThe winner is " + names[winner]);
        if (snail == 4) return 0;
        double result = snail == winner ? 2 * bet : -bet;
        System.out.printf("You %s %.2f dollars.%n", snail == winner ? "win" : "lose", result);
        return result;
    }

    public static void main(String[] args) {
        double money = 200;
        System.out.printf("Welcome to the snail races!%nYou have %.2f dollars.%n", money);
        while (money > 0) {
            int snail = selectSnail();
            if (snail == 0) break;
            money += runRace(snail, snail == 4 ? 0 : placeBet(snail, money));
            System.out.printf("You have %.2f dollars.%n", money);
        }
        if (money <= 0) System.out.println("Better luck next time - come play again soon!");
        else if (money > 200) System.out.println("Congratulations on your winnings - come play again soon!");
        else System.out.println("Thanks for playing - come back again soon!!");
    }
}
