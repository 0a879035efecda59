import java.util.Random;

public class Race {
    public static void main(String[] args) throws InterruptedException {
        Random rand = new Random();
        int tortoise = 1, hare = 1;
        System.out.println("BANG !!!!!\nAND THEY'RE OFF !!!!!");
        while (tortoise < 70 && hare < 70) {
            int i = rand.nextInt(10) + 1;
            if (i <= 5) tortoise += 3;
            else if (i <= 7) tortoise -= 6;
            else tortoise += 1;
            i = rand.nextInt(10) + 1;
            if (i == 3 || i == 4) hare += 9;
            else if (i == 5) hare -= 12;
            else if (i >= 6 && i <= 8) hare += 1;
            else if (i >= 9) hare -= 2;
            tortoise = Math.max(1, Math.min(70, tortoise));
            hare = Math.max(1, Math.min(70, hare));
            for (int p = 1; p <= 70; p++) {
                if (p == tortoise && p == hare) System.out.print("OUCH!!!");
                else if (p == tortoise) System.out.print("T");
                else if (p == hare) System.out.print("H");
                else System.out.print(" ");
            }
            System.out.println();
            Thread.sleep(1000);
        }
        if (tortoise == hare) System.out.println("It's a tie.");
        else if (tortoise == 70) System.out.println("TORTOISE WINS!!! YAY!!!");
        else System.out.println("Hare wins. Yuch.");
    }
}
