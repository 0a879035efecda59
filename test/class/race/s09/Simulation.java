import java.util.Random;
public class Simulation {
public static void main(String args[]) throws InterruptedException {
Random generator=new Random();
int tort=1,hare=1;
System.out.println("BANG !!!!!");
while(tort<70&&hare<70){
int num=generator.nextInt(10)+1;
if(num<=5)tort=tort+3; else if(num<=7)tort=tort-6; else tort=tort+1;
if(num<=2)hare=hare+0; else if(num<=4)hare=hare+9; else if(num==5)hare=hare-12;
else if(num<=8)hare=hare+1; else hare=hare-2;
if(tort<1)tort=1; if(hare<1)hare=1;
if(tort>70)tort=70; if(hare>70)hare=70;
String out="";
for(int k=1;k<71;k++){
if(k==tort&&k==hare)out+="OUCH!!!"; else if(k==tort)out+="T"; else if(k==hare)out+="H"; else out+="_";
}
System.out.println(out);
Thread.sleep(1000);
}
if(tort==hare)System.out.println("ITS A TIE");
else if(tort==70)System.out.println("TORTOISE WINS");
else System.out.println("HARE WINS");
}
}
