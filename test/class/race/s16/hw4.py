import sys
from random import randint
from time import sleep

tortoise = 1
hare = 1
second = 0
while tortoise < 70 and hare < 70:
    second += 1
    n = randint(1, 10)
    if n <= 5: tortoise += 3
    elif n <= 7: tortoise -= 6
    else: tortoise += 1
    n = randint(1, 10)
    if n in (3, 4): hare += 9
    elif n == 5: hare -= 12
    elif n in (6, 7, 8): hare += 1
    elif n in (9, 10): hare -= 2
    if tortoise < 1: tortoise = 1
    if hare < 1: hare = 1
    print(f"Second {second}: tortoise on {tortoise}, hare on {hare}")
    sleep(1)
if tortoise >= 70 and hare >= 70:
    print("A tie!")
elif hare >= 70:
    print("The hare is the winner")
else:
    print("The tortoise is the winner")
sys.exit("Thanks")
