import random

def move_tortoise(pos):
    return min(70, max(1, pos + random.choices([3, -6, 1], [50, 20, 30])[0]))

def move_hare(pos):
    return min(70, max(1, pos + random.choices([0, 9, -12, 1, -2], [20, 20, 10, 30, 20])[0]))
