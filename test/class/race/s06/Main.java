import java.util.*;

public class Main {
    static void lane(String letter, int pos) {
        for (int i = 1; i <= 70; i++) System.out.print(i == Math.min(pos, 70) ? letter : "_");
        System.out.println();
    }
    public static void main(String[] args) throws InterruptedException {
        System.out.println("Press Enter to start the race...");
        new Scanner(System.in).nextLine();
        int turtle = 1, rabbit = 1;
        while (true) {
            lane("T", turtle);
            lane("H", rabbit);
            System.out.println();
            if (turtle >= 70 || rabbit >= 70) break;
            Thread.sleep(1000);
            double x = Math.random(), y = Math.random();
            if (x < .5) turtle += 3; else if (x < .7) turtle -= 6; else turtle++;
            if (y < .2) rabbit += 9; else if (y < .3) rabbit -= 12;
            else if (y < .6) rabbit++; else if (y < .8) rabbit -= 2;
            if (turtle <= 0) turtle = 1;
            if (rabbit <= 0) rabbit = 1;
        }
        if (rabbit < 70) System.out.println("The tortoise won the race!");
        else if (turtle < 70) System.out.println("The hare won the race!");
        else System.out.println("It's a draw!");
    }
}
