import logging, random, time

logging.basicConfig(level=logging.INFO, format="%(message)s")
MOVES = {"T": [3] * 5 + [-6] * 2 + [1] * 3, "H": [0, 0, 9, 9, -12, 1, 1, 1, -2, -2]}
pos = {"T": 1, "H": 1}
logging.info("And they're off!")
while max(pos.values()) < 70:
    line = "." * 70
    for who in pos:
        pos[who] = min(max(pos[who] + random.choice(MOVES[who]), 1), 70)
        mark = who if line[pos[who] - 1] == "." else "OUCH!!!"
        line = line[:pos[who] - 1] + mark + line[pos[who]:]
    logging.info(line)
    time.sleep(1)
if pos["T"] == pos["H"]:
    logging.info("It is a tie")
elif pos["T"] == 70:
    logging.info("Tortoise wins")
else:
    logging.info("Hare wins")
