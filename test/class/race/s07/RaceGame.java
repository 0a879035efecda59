import java.util.Scanner;
import java.security.SecureRandom;
public class RaceGame {
  public static void main(String[] args) throws Exception {
    Scanner keyboard = new Scanner(System.in);
    SecureRandom r = new SecureRandom();
    do {
      int tPos = 1, hPos = 1;
      System.out.println("BANG!!! AND THEY'RE OFF!!!");
      while (tPos < 70 && hPos < 70) {
        int n = r.nextInt(10);
        if (n < 5) tPos += 3; else if (n < 8) tPos += 1; else tPos = Math.max(1, tPos - 6);
        n = r.nextInt(10);
        if (n < 2) hPos += 9; else if (n < 5) hPos += 1;
        else if (n < 7) hPos = Math.max(1, hPos - 2); else if (n == 7) hPos = Math.max(1, hPos - 12);
        tPos = Math.min(70, tPos);
        hPos = Math.min(70, hPos);
        if (tPos == hPos) System.out.println(" ".repeat(tPos - 1) + "OUCH!!!");
        else if (tPos < hPos) System.out.printf("%" + tPos + "s%" + (hPos - tPos) + "s%n", "T", "H");
        else System.out.printf("%" + hPos + "s%" + (tPos - hPos) + "s%n", "H", "T");
        Thread.sleep(1000);
      }
      System.out.println(tPos == hPos ? "It's a tie" : tPos == 70 ? "TORTOISE WINS!!! YAY!!!" : "Hare wins. Yuch.");
      System.out.print("Play again? (y/n) ");
    } while (keyboard.next().equalsIgnoreCase("y"));
  }
}
