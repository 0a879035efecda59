tortoise = 1
hare = 1
puts "BANG !!!!!"
until tortoise == 70 || hare == 70
  tortoise = (tortoise + [3, 3, 3, 3, 3, -6, -6, 1, 1, 1].sample).clamp(1, 70)
  hare = (hare + [0, 0, 9, 9, -12, 1, 1, 1, -2, -2].sample).clamp(1, 70)
  line = " " * 70
  line[tortoise - 1] = "T"
  line[hare - 1] = tortoise == hare ? "OUCH!!!" : "H"
  puts line
  sleep 1
end
if tortoise == hare
  puts "It's a tie"
else
  puts tortoise > hare ? "Tortoise wins!" : "Hare wins!"
end
