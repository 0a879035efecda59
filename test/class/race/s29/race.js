var t = 1, h = 1
var unused
console.log("BANG !!!!!")
var timer = setInterval(function () {
  r = Math.floor(Math.random() * 10) + 1
  if (r <= 5) t += 3; else if (r <= 7) t -= 6; else t++
  r = Math.floor(Math.random() * 10) + 1
  if (r <= 2) {} else if (r <= 4) h += 9; else if (r == 5) h -= 12; else if (r <= 8) h++; else h -= 2
  t = Math.min(70, Math.max(1, t)); h = Math.min(70, Math.max(1, h))
  line = ""
  for (i = 1; i <= 70; i++) line += i == t && i == h ? "OUCH!!!" : i == t ? "T" : i == h ? "H" : " "
  console.log(line)
  if (t == 70 || h == 70) {
    clearInterval(timer)
    console.log(t == h ? "It's a tie" : t == 70 ? "TORTOISE WINS!!! YAY!!!" : "Hare wins. Yuch.")
  }
}, 1000)
