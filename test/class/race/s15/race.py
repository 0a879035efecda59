import time
from animals import move_tortoise, move_hare

def main():
    t = h = 1
    print("BANG !!!!!\nAND THEY'RE OFF !!!!!")
    while t < 70 and h < 70:
        t, h = move_tortoise(t), move_hare(h)
        track = [" "] * 70
        track[t - 1] = "T"
        track[h - 1] = "OUCH!!!" if t == h else "H"
        print("".join(track))
        time.sleep(1)
    print("It's a tie." if t == h else "TORTOISE WINS!!! YAY!!!" if t > h else "Hare wins. Yuch.")

if __name__ == "__main__":
    main()
