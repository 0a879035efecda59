// The baseline: the race as a textbook would write it, with Math.random and a chain of ifs.

function tortoiseMove() {
  const draw = 1 + Math.floor(Math.random() * 10);
  if (draw <= 5) return 3;
  if (draw <= 7) return -6;
  return 1;
}

function hareMove() {
  const draw = 1 + Math.floor(Math.random() * 10);
  if (draw <= 2) return 0;
  if (draw <= 4) return 9;
  if (draw <= 5) return -12;
  if (draw <= 8) return 1;
  return -2;
}

/** Runs races over the mountains, and returns how many the tortoise wins. */
export function textbookRaces(races) {
  let wins = 0;
  for (let race = 0; race < races; race++) {
    let [tortoise, hare, tortoiseLaps, hareLaps] = [1, 1, 0, 0];
    while (tortoiseLaps < 2 && hareLaps < 2) {
      tortoise = Math.max(1, tortoise + tortoiseMove());
      hare = Math.max(1, hare + hareMove());
      if (tortoise >= 640) {
        tortoise = 1;
        tortoiseLaps++;
      }
      if (hare >= 640) {
        hare = 1;
        hareLaps++;
      }
    }
    if (hareLaps < 2) wins++;
  }
  return wins;
}
