import random
import time
T = 1
H = 1
print('BANG!!!')
while T < 70 and H < 70:
  r = random.randint(0, 9)
  if r <= 5: T = T + 3   # fast plod 50%
  elif r <= 6: T = T - 6   # slip 20%
  else: T = T + 1   # slow plod 30%
  H = H + random.choice((0, 0, 9, 9, -12, 1, 1, 1, -2, -2))
  T = min(max(T, 1), 70)
  H = min(max(H, 1), 70)
  for i in range(1, 71):
    if i == T == H: print('OUCH!!!', end='')
    elif i == T: print('T', end='')
    elif i == H: print('H', end='')
    else: print('-', end='')
  print()
  time.sleep(1)
if T == H: print('tie')
elif T > H: print('tortoise wins!!')
else: print('hare wins!!')
