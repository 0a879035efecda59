import random
import time

def fix(p):
    return 1 if p < 1 else 70 if p > 70 else p

tort, hare = 1, 1
print("GO!")
while tort <= 70 and hare <= 70:
    tort = fix(tort + [3, 3, 3, 3, 3, -6, -6, 1, 1, 1][random.randrange(10)])
    hare = fix(hare + [0, 0, 9, 9, -12, 1, 1, 1, -2, -2][random.randrange(10)])
    print("".join("OUCH!!!" if s == tort == hare else "T" if s == tort else "H" if s == hare else " " for s in range(1, 71)))
    time.sleep(1)
if tort == hare:
    print("Tie")
else:
    print("Tortoise wins" if tort > hare else "Hare wins")
