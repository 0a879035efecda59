package carrera;

public class Carrera {
    public static void main(String[] args) {
        int tortuga = 1, liebre = 1;
        System.out.println("¡PUM! ¡Y ARRANCAN!");
        while (tortuga < 70 && liebre < 70) {
            switch (1 + (int) (Math.random() * 10)) {
                case 6: case 7: tortuga -= 6; break;
                case 8: case 9: case 10: tortuga++; break;
                default: tortuga += 3;
            }
            switch (1 + (int) (Math.random() * 10)) {
                case 1: case 2: break; // duerme
                case 3: case 4: liebre += 9; break;
                case 5: liebre -= 12; break;
                case 6: case 7: case 8: liebre++; break;
                default: liebre -= 2;
            }
            if (tortuga < 1) tortuga = 1;
            if (liebre < 1) liebre = 1;
            System.out.println("Tortuga: " + tortuga + "   Liebre: " + liebre);
            try { Thread.sleep(1000); } catch (InterruptedException e) { }
        }
        if (tortuga >= 70 && liebre >= 70) System.out.println("Es un empate.");
        else if (tortuga >= 70) System.out.println("¡LA TORTUGA GANA! ¡BRAVO!");
        else System.out.println("La liebre gana. Qué mal.");
    }
}
