public class Animal {
    int square = 1;
    int[] moves;
    Animal(int... moves) { this.moves = moves; }
    void step() {
        square += moves[new java.util.Random().nextInt(moves.length)];
        square = Math.min(Math.max(square, 1), 70);
    }
    public static void main(String[] args) { // just testing
        Animal a = new Animal(3);
        a.step();
        System.out.println("should be 4: " + a.square);
    }
}
