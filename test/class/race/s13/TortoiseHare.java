import java.util.Random;

public class TortoiseHare {
    static void draw(int t, int h) {
        if (t == h) { System.out.println(" ".repeat(t - 1) + "OUCH!!!"); return; }
        int back = Math.min(t, h), front = Math.max(t, h);
        System.out.print(" ".repeat(back - 1) + (t < h ? "T" : "H"));
        System.out.println(" ".repeat(front - back) + (t < h ? "H" : "T"));
    }

    public static void main(String[] args) throws InterruptedException {
        Random dice = new Random();
        int t = 1, h = 1;
        System.out.println("BANG !!!!! AND THEY'RE OFF !!!!!");
        while (t < 70 && h < 70) {
            t += switch (dice.nextInt(10)) { case 0, 1 -> -6; case 2, 3, 4 -> 1; default -> 3; };
            h += switch (dice.nextInt(10)) { case 0, 1 -> 0; case 2, 3 -> 9; case 4 -> -12; case 5, 6 -> -2; default -> 1; };
            t = Math.max(1, Math.min(t, 70));
            h = Math.max(1, Math.min(h, 70));
            draw(t, h);
            Thread.sleep(1000);
        }
        if (t == h) System.out.println("It's a tie!");
        else System.out.println(t > h ? "Tortoise wins! Yay!" : "Hare wins. Yuck.");
    }
}
