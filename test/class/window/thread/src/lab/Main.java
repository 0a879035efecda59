package lab;

import java.awt.*;
import java.awt.event.*;
import java.io.File;
import javax.imageio.ImageIO;
import javax.swing.*;

// Right: a thread, a key listener, an image, and dialogs before and after.
public class Main extends JFrame {
  static int turtlePos = 1, rabbitPos = 1;
  static volatile boolean running;
  Image animal;

  Main() throws Exception {
    animal = ImageIO.read(new File("images/animal.png"));
    JButton go = new JButton("Go!"), pause = new JButton("Pause");
    go.addMouseListener(new MouseAdapter() {
      public void mouseClicked(MouseEvent event) { running = true; }
    });
    pause.addActionListener(event -> running = false);
    addKeyListener(new KeyAdapter() {
      public void keyTyped(KeyEvent event) {
        if (event.getKeyChar() == 'g') running = true;
        if (event.getKeyChar() == 'h') running = false;
      }
    });
    setLayout(new FlowLayout());
    for (JButton button : new JButton[] {go, pause}) {
      button.setFocusable(false);
      add(button);
    }
    setSize(680, 300);
    setVisible(true);
  }

  public void paint(Graphics g) {
    super.paint(g);
    g.drawImage(animal, 640 - Math.abs(640 - turtlePos), 150, 16, 16, null);
    g.drawImage(animal, 640 - Math.abs(640 - rabbitPos), 200, 16, 16, null);
  }

  public static void main(String[] args) throws Exception {
    JOptionPane.showMessageDialog(null, "Press G to go, and H to halt.");
    Main window = new Main();
    while (turtlePos < 1280 && rabbitPos < 1280) {
      java.util.concurrent.TimeUnit.MILLISECONDS.sleep(500);
      if (!running) continue;
      double t = Math.random(), h = Math.random();
      turtlePos = Math.max(1, turtlePos + (t < 0.5 ? 3 : t < 0.7 ? -6 : 1));
      rabbitPos = Math.max(1, rabbitPos + (h < 0.2 ? 0 : h < 0.4 ? 9 : h < 0.5 ? -12 : h < 0.8 ? 1 : -2));
      window.repaint();
    }
    JOptionPane.showMessageDialog(window, "Winner: " + (turtlePos >= 1280 ? "Turtle" : "Rabbit"));
    System.exit(0);
  }
}
