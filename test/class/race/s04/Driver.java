public class Driver {
    public static void main(String[] args) throws Exception {
        Animal t = new Animal(3, 3, 3, 3, 3, -6, -6, 1, 1, 1);
        Animal h = new Animal(0, 0, 9, 9, -12, 1, 1, 1, -2, -2);
        System.out.println("AND THEY'RE OFF!");
        while (t.square != 70 && h.square != 70) {
            t.step();
            h.step();
            String s = "|";
            for (int i = 1; i <= 70; i++)
                s += i == t.square ? (i == h.square ? "OUCH!!!" : "T") : i == h.square ? "H" : " ";
            System.out.println(s + "|");
            Thread.sleep(1000);
        }
        if (t.square > h.square) System.out.println("Winner: Tortoise");
        else if (h.square > t.square) System.out.println("Winner: Hare");
        else System.out.println("Tie!");
    }
}
