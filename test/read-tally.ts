import { combined, openBook, readBook } from "../src/formats/results/read.ts";
import { problemOf } from "../src/formats/sheets/rows.ts";

/** The proposal for a file, with all its questions. */
export function proposalFor(input, rules, counted = "wins", name = "Us", choice = {}) {
  const book = openBook(input, rules, counted);
  const read = book.ok ? readBook(book, name, () => choice) : book;
  if (!read.ok) return { ...read, questions: [] };
  const all = (list) => read.tallies.flatMap((tally) => tally[list]);
  const questions = [
    ...(read.question ? [read.question] : []),
    ...all("questions").map(({ reason }) => reason),
  ];
  return { ...combined(read.tallies, book), problems: all("problems"), questions };
}

/** The results of a file that is read with no help, or else its problems and questions. */
export function readTally(...args) {
  const { groups, notes, problems, questions } = proposalFor(...args);
  const all = [...problems, ...questions.map((each) => problemOf(each))];
  return all.length > 0 ? { ok: false, problems: all } : { ok: true, groups, notes };
}
