public class Project2 {
    public static void main(String[] args) throws Exception {
        int[] tMove = {1, 1, 1, 3, 3, 3, 3, 3, -6, -6}, hMove = {9, 9, 1, 1, 1, 0, 0, -2, -2, -12};
        String[] replay = new String[25]; // for the extra credit
        int t = 1, h = 1, clock = 0;
        System.out.println("AND THEY'RE OFF !!!!!");
        while (t < 70 && h < 70) {
            t = Math.min(70, Math.max(1, t + tMove[(int) (Math.random() * 10)]));
            h = Math.min(70, Math.max(1, h + hMove[(int) (Math.random() * 10)]));
            String row = "";
            for (int s = 1; s <= 70; s++)
                row += s == t && s == h ? "OUCH!!!" : s == t ? "T" : s == h ? "H" : " ";
            System.out.println(row);
            replay[clock++] = row;
            Thread.sleep(1000);
        }
        System.out.println(t == h ? "Tie." : t > h ? "Tortoise wins." : "Hare wins.");
    }
}
