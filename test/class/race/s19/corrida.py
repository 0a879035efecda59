import random

tartaruga = lebre = 1
print("Começou a corrida!")
while tartaruga < 70 and lebre < 70:
    x = random.random()
    tartaruga += 3 if x < 0.5 else -6 if x < 0.7 else 1
    y = random.random()
    lebre += 0 if y < 0.2 else 9 if y < 0.4 else -12 if y < 0.5 else 1 if y < 0.8 else -2
    print("Tartaruga =", tartaruga, "| Lebre =", lebre)

if tartaruga >= 70 and lebre >= 70:
    print("Empate!")
elif tartaruga >= 70:
    print("A tartaruga venceu!")
else:
    print("A lebre venceu!")
