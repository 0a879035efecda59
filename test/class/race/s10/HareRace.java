public class HareRace {
    static int t = 1, h = 1;

    static void show() {
        for (int i = 1; i <= 70; i++)
            System.out.print(i != t && i != h ? " " : t == h ? "OUCH!!!" : i == t ? "T" : "H");
        System.out.println();
    }

    public static void main(String[] args) throws InterruptedException {
        System.out.println("The race begins!");
        show();
        while (t < 70 && h < 70) {
            Thread.sleep(1000L);
            int p = (int) (Math.random() * 10), q = (int) (Math.random() * 10);
            t += p < 5 ? 3 : p < 7 ? -6 : 1;
            h += q < 2 ? 0 : q < 4 ? 9 : q < 5 ? -12 : q < 8 ? 1 : -2;
            t = Math.min(70, Math.max(1, t));
            h = Math.min(70, Math.max(1, h));
            show();
        }
        if (t >= 70 || h >= 70) System.out.println("TORTOISE WINS!!! YAY!!!");
        else System.out.println("Hare wins. Yuch.");
    }
}
