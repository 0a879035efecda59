import random, time

def step(place, table):
    return max(1, place + random.choice(table))

turtle = 1
bunny = 1
while turtle < 70 and bunny < 70
    turtle = step(turtle, [3, 3, 3, 3, 3, 1, 1, 1, -6, -6])
    bunny = step(bunny, [0, 0, 9, 9, 1, 1, 1, -2, -2, -12])
    print("T".rjust(turtle))
    print("H".rjust(bunny))
    time.sleep(1)
if turtle >= 70 and bunny >= 70:
    print("Tie")
else:
    print("Tortoise wins" if turtle >= 70 else "Hare wins")
