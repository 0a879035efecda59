public class Lab5 {
    static int roll() { return (int) (Math.random() * 10) + 1; }
    static int keep(int p) { if (p < 1) return 1; if (p > 70) return 70; return p; }
    static int tortoise(int i) { if (i <= 5) return 3; if (i <= 7) return -6; return 1; }
    static int hare(int i) {
        if (i <= 2) return 0;   // sleep
        if (i <= 4) return 8;   // big hop
        if (i == 5) return -12; // big slip
        if (i <= 8) return 1;   // small hop
        return -2;              // small slip
    }
    public static void main(String[] args) throws Exception {
        int a = 1, b = 1;
        System.out.println("Bang! They are off!");
        while (a < 70 && b < 70) {
            a = keep(a + tortoise(roll()));
            b = keep(b + hare(roll()));
            String[] track = new String[70];
            java.util.Arrays.fill(track, " ");
            track[a - 1] = "T";
            track[b - 1] = a == b ? "OUCH!!!" : "H";
            System.out.println(String.join("", track));
            Thread.sleep(1000);
        }
        if (a == b) System.out.println("Tie game");
        if (a > b) System.out.println("Tortoise wins!");
        if (a < b) System.out.println("Hare wins!");
    }
}
