// From a seed to streams of draws. This is a file format: docs/seeds.md states it.
import { Random } from "./random.ts";

/** A seed's random numbers for one purpose, such as "racer 2". Each purpose gets its own. */
export function stream(seed: string, purpose: string): Random {
  return new Random(hash(`${purpose}:${plainSeed(seed)}`));
}

/** Like `stream`, but faster for many seeds: the purpose is hashed only once. */
export function streamsFor(purpose: string): (seed: string) => Random {
  const opening = hash(`${purpose}:`);
  return (seed) => new Random(hash(plainSeed(seed), opening));
}

/** Seeds are copied from whiteboards, so spaces at the ends and case make no difference. */
function plainSeed(seed: string): string {
  // Most seeds are plain ASCII, which a simulation must not spend its time normalising.
  if (/^[!-~]*$/.test(seed)) return seed.toUpperCase();
  // Lower case first, so that letters with several forms, such as ß and ẞ, end up the same.
  return seed.trim().normalize("NFC").toLowerCase().toUpperCase().normalize("NFC");
}

type Words = [number, number, number, number];

/** The first hexadecimal digits of pi's fraction: any four different words would have done. */
const PI_DIGITS: Words = [0x243f6a88, 0x85a308d3 | 0, 0x13198a2e, 0x03707344];

/**
 * Four 32-bit words. They start different and `mix` keeps them so: they are never all zero.
 * `before` is the hash of any text that comes in front.
 */
export function hash(text: string, before: Words = PI_DIGITS): Words {
  let a = before[0];
  let b = before[1];
  let c = before[2];
  let d = before[3];
  let at = 0;
  while (at < text.length) {
    const code = text.codePointAt(at) ?? 0;
    at += code > 0xffff ? 2 : 1;
    a = mix(a ^ code);
    b = mix(b ^ code);
    c = mix(c ^ code);
    d = mix(d ^ code);
  }
  return [a, b, c, d];
}

/** Spreads each bit of a word over all 32, with the constants of MurmurHash3's last step. */
function mix(word: number): number {
  const once = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

const LOOKS = `amber bold brave brisk calm clever cosy dapper eager fancy gentle glad golden happy
  jolly keen kind lively merry mighty misty nimble proud quick quiet rosy shiny snug sunny swift
  tidy witty`.split(/\s+/);
const THINGS = `acorn apple badger beetle berry carrot clover cricket daisy fern finch fox frog
  hazel heron kite lamb lantern maple meadow mole newt otter owl pebble plum poppy radish robin
  turnip willow wren`.split(/\s+/);

/** A seed such as "jolly-otter-4821": easy to read out, and no spreadsheet takes it for a date. */
function readableSeed(random: Random): string {
  return `${random.choose(LOOKS)}-${random.choose(THINGS)}-${1000 + random.below(9000)}`;
}

/** A new seed, from the system's own randomness: numbers from 0 up to 1. */
export function freshSeed(systemRandom: () => number): string {
  return readableSeed(stream(String(systemRandom()), "fresh"));
}

/** The seed for playing again. */
export function nextSeed(seed: string): string {
  return readableSeed(stream(seed, "again"));
}

/** Trials' seeds: "kqzmtrbw-1", "kqzmtrbw-2"... No vowels, so none looks like a date ("mar-1"). */
export function trialSeeds(runSeed: string): (trial: number) => string {
  const random = stream(runSeed, "trials");
  const tag = Array.from({ length: 8 }, () => random.choose("bcdfghjkmnpqrstvwxz")).join("");
  return (trial) => `${tag}-${trial}`;
}
