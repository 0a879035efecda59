import java.util.Random;

public class Race {
    public static void main(String[] args) {
        Random random = new Random();
        int slow = 1, fast = 1;
        while (slow < 70 && fast < 70) {
            int one = random.nextInt(10), two = random.nextInt(10);
            if (one < 5) slow += 3; else if (one < 7) slow -= 6; else slow++;
            if (two < 2) fast += 9; else if (two < 3) fast -= 12;
            else if (two < 6) fast++; else if (two < 8) fast -= 2;
            if (slow < 1) slow = 1;
            if (fast < 1) fast = 1;
            System.out.println("Tortoise is at " + slow + ", hare is at " + fast);
            Thread.sleep(1000);
        }
        if (slow >= 70 && fast >= 70) System.out.println("Tie");
        else System.out.println(slow >= 70 ? "Tortoise wins" : "Hare wins");
    }
}
