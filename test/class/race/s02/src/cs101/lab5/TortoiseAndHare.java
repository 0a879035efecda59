package cs101.lab5;

import java.util.concurrent.TimeUnit;

public class TortoiseAndHare {
  static final int[] T_MOVES = {3, 3, 3, 3, 3, -6, -6, 1, 1, 1};
  static final int[] H_MOVES = {0, 0, 9, 9, -12, 1, 1, 1, -2, -2};

  static int move(int from, int[] table) {
    int to = from + table[(int) (Math.random() * 10)];
    return to < 1 ? 1 : to > 70 ? 70 : to;
  }

  public static void main(String[] args) throws Exception {
    int t = 1, h = 1;
    System.out.println("ON YOUR MARK, GET SET\nBANG!!!");
    do {
      TimeUnit.SECONDS.sleep(1);
      t = move(t, T_MOVES);
      h = move(h, H_MOVES);
      StringBuilder line = new StringBuilder("-".repeat(70));
      line.setCharAt(t - 1, 'T');
      line.setCharAt(h - 1, 'H');
      if (t == h) line.replace(t - 1, t + 6, "OUCH!!!");
      System.out.println(line);
    } while (t < 70 && h < 70);
    System.out.println(t == h ? "The race is a tie!" : t > h ? "The tortoise wins!" : "The hare wins!");
  }
}
