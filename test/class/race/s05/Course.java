import java.util.Random;
// Le lièvre et la tortue : une étape à chaque seconde
public class Course
{
	public static void main(String[] args) throws InterruptedException
	{
		Random dé = new Random();
		int tortue = 1, lièvre = 1;
		System.out.println("PAN ! Les voilà partis !");
		while (tortue < 70 && lièvre < 70)
		{
			int a = dé.nextInt(100), b = dé.nextInt(100);
			tortue += a < 50 ? 3 : a < 70 ? -6 : 1;
			lièvre += b < 20 ? 0 : b < 40 ? 9 : b < 50 ? -12 : b < 80 ? 1 : -2;
			if (tortue < 1) tortue = 1;
			if (lièvre < 1) lièvre = 1;
			if (tortue > 70) tortue = 70;
			if (lièvre > 70) lièvre = 70;
			for (int c = 1; c <= 70; c++)
				System.out.print(c == tortue && c == lièvre ? "AÏE!!!" : c == tortue ? "T" : c == lièvre ? "L" : ".");
			System.out.println();
			Thread.sleep(1000);
		}
		if (tortue == lièvre) System.out.println("Égalité !");
		else if (tortue == 70) System.out.println("La tortue a gagné !");
		else System.out.println("Le lièvre a gagné.");
	}
}
