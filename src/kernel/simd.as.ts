// The inner loops, in AssemblyScript, which the build turns into WebAssembly. They draw and they
// slide, and know no rule. Arguments are addresses in memory. kernel.ts says how it is laid out.

/** Moves four racers at once, a tick at a time, until one leaves its stretch or has no ticks left. */
export function slideRacers(lanes: usize, rows: usize, rowsEnd: usize): i32 {
  let a = v128.load(lanes);
  let b = v128.load(lanes, 16);
  let c = v128.load(lanes, 32);
  let d = v128.load(lanes, 48);
  let offset = v128.load(lanes, 64);

  const span = v128.load(lanes, 80);
  const firstMove = v128.load(rows, 16);
  const signBit = i32x4.splat(i32.MIN_VALUE);
  const five = i32x4.splat(5);
  const nine = i32x4.splat(9);
  const fewestLeft = min(
    min(load<i32>(lanes, 96), load<i32>(lanes, 100)),
    min(load<i32>(lanes, 104), load<i32>(lanes, 108)),
  );
  let ticks = 0;
  let squares: v128;
  do {
    // xoshiro128**, as in random.ts.
    let output = i32x4.mul(b, five);
    output = v128.or(i32x4.shl(output, 7), i32x4.shr_u(output, 25));
    output = i32x4.mul(output, nine);
    const shifted = i32x4.shl(b, 9);
    c = v128.xor(c, a);
    d = v128.xor(d, b);
    b = v128.xor(b, c);
    a = v128.xor(a, d);
    c = v128.xor(c, shifted);
    d = v128.or(i32x4.shl(d, 11), i32x4.shr_u(d, 21));
    // Each threshold that the output has passed changes the move to the next row's.
    const signed = v128.xor(output, signBit);
    squares = i32x4.add(firstMove, inline.always(change(signed, rows + 32)));
    squares = i32x4.add(squares, inline.always(twoChanges(signed, rows + 64)));
    for (let row = rows + 128; row < rowsEnd; row += 64)
      squares = i32x4.add(squares, inline.always(twoChanges(signed, row)));
    offset = i32x4.add(offset, squares);
    // One of these is negative if a racer is before its stretch, or beyond it.
  } while (++ticks <= fewestLeft && !i32x4.bitmask(v128.or(offset, i32x4.sub(span, offset))));
  v128.store(lanes, a);
  v128.store(lanes, b, 16);
  v128.store(lanes, c, 32);
  v128.store(lanes, d, 48);
  v128.store(lanes, offset, 64);
  v128.store(lanes, i32x4.sub(v128.load(lanes, 96), i32x4.splat(ticks)), 96);
  v128.store(lanes, squares, 112);
  return i32x4.bitmask(v128.or(v128.or(offset, i32x4.sub(span, offset)), v128.load(lanes, 96)));
}

function change(output: v128, row: usize): v128 {
  return v128.and(i32x4.gt_s(output, v128.load(row)), v128.load(row, 16));
}

/** Rows are taken two at a time, since going round a loop costs as much as a row does. */
function twoChanges(output: v128, row: usize): v128 {
  return i32x4.add(inline.always(change(output, row)), inline.always(change(output, row + 32)));
}

/** Adds a share of `count` chances to as many others, four at a time. */
export function addShare(from: usize, to: usize, count: i32, share: f64): void {
  const shares = f64x2.splat(share);
  for (; count >= 4; count -= 4, from += 32, to += 32) {
    v128.store(to, f64x2.add(v128.load(to), f64x2.mul(v128.load(from), shares)));
    v128.store(to, f64x2.add(v128.load(to, 16), f64x2.mul(v128.load(from, 16), shares)), 16);
  }
  for (; count > 0; count--, from += 8, to += 8)
    store<f64>(to, load<f64>(to) + load<f64>(from) * share);
}

/** Adds up `count` chances, in the same order as `total` in positions.ts, and so to the same last digit. */
export function addUp(from: usize, count: i32): f64 {
  let ab = f64x2.splat(0);
  let cd = f64x2.splat(0);
  for (; count >= 4; count -= 4, from += 32) {
    ab = f64x2.add(ab, v128.load(from));
    cd = f64x2.add(cd, v128.load(from, 16));
  }
  let a = f64x2.extract_lane(ab, 0);
  for (; count > 0; count--, from += 8) a += load<f64>(from);
  return a + f64x2.extract_lane(ab, 1) + f64x2.extract_lane(cd, 0) + f64x2.extract_lane(cd, 1);
}
