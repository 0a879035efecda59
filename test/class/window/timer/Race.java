import java.awt.*;
import java.awt.event.KeyEvent;
import java.util.Random;
import javax.swing.*;

// Right: a Swing timer, mnemonics, and a winner whose name is drawn.
public class Race extends JPanel {
  static final int[][] MOVES = {{3, 3, 3, 3, 3, -6, -6, 1, 1, 1}, {0, 0, 9, 9, -12, 1, 1, 1, -2, -2}};
  int[] square = {1, 1};
  int[] way = {1, 1};
  Random random = new Random();
  Timer clock = new Timer(500, event -> tick());

  boolean isHome(int racer) {
    return way[racer] < 0 && square[racer] == 1;
  }

  void tick() {
    for (int racer = 0; racer < 2; racer++) {
      square[racer] = Math.max(1, Math.min(640, square[racer] + way[racer] * MOVES[racer][random.nextInt(10)]));
      if (square[racer] == 640) way[racer] = -1;
    }
    if (isHome(0) || isHome(1)) clock.stop();
    repaint();
  }

  @Override
  protected void paintComponent(Graphics g) {
    super.paintComponent(g);
    g.setColor(new Color(90, 160, 70));
    g.fillPolygon(new int[] {10, 170, 330, 490, 650}, new int[] {260, 100, 260, 100, 260}, 5);
    g.setColor(Color.BLACK);
    for (int racer = 0; racer < 2; racer++) {
      int height = 160 - Math.abs(square[racer] % 320 - 160);
      g.drawString(racer == 0 ? "T" : "H", 650 - square[racer], 255 - height - 12 * racer);
    }
    if (isHome(0)) g.drawString("The tortoise wins the carrots", 240, 30);
    else if (isHome(1)) g.drawString("The hare wins the carrots", 240, 30);
  }

  public static void main(String[] args) {
    Race race = new Race();
    JButton start = new JButton("Start");
    JButton stop = new JButton("Stop");
    start.setMnemonic(KeyEvent.VK_S);
    stop.setMnemonic(KeyEvent.VK_T);
    start.addActionListener(event -> race.clock.start());
    stop.addActionListener(event -> race.clock.stop());
    JPanel buttons = new JPanel();
    buttons.add(start);
    buttons.add(stop);
    JFrame frame = new JFrame("Two mountains");
    frame.add(race);
    frame.add(buttons, BorderLayout.SOUTH);
    frame.setSize(680, 340);
    frame.setVisible(true);
  }
}
