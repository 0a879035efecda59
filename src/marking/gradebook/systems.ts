// Where each system's gradebook has its students and its marks. Headings may be translated, so their shape counts most.

import { itemAt } from "../../lists.ts";

type Cells = string[];

/** Columns count from 0. */
export interface Plan {
  system: string;
  /** The column that holds the id which the system's download of work has too. */
  id?: number;
  /** The columns that make up a student's name. */
  name: number[];
  /** Those that could take a mark, with their points possible if the file says. */
  marks: { column: number; most?: string }[];
  /** How many rows stand above the first student's. */
  top: number;
}

const NUMBER = /^\d+([.,]\d+)?$/;

function columnsLike(headings: Cells, pattern: RegExp): Plan["marks"] {
  return headings.flatMap((heading, column) => {
    const match = pattern.exec(heading);
    return match ? { column, most: match.groups?.most } : [];
  });
}

/** "Lab 5 (4567)", with rows about posting and about points possible, which have no ID. */
function canvas(headings: Cells, body: Cells[]): Plan | undefined {
  const id = headings.indexOf("ID");
  if (id < 1 || !headings.some((heading) => /SIS|\(\d+\)$/.test(heading))) return undefined;
  const first = body.findIndex((row) => row[id]);
  const above = first < 0 ? body : body.slice(0, first);
  const marks = columnsLike(headings, / \(\d+\)$/).map(({ column }) => ({
    column,
    most: above.map((row) => row[column] ?? "").find((cell) => NUMBER.test(cell)),
  }));
  return { system: "Canvas", id, name: [...Array(id).keys()], marks, top: 1 + above.length };
}

/** Each row starts "Participant 345". The grade stands before the maximum grade, which is the same in every row. */
function moodle(headings: Cells, body: Cells[]): Plan | undefined {
  if (body.length === 0 || !body.every((row) => /^\D+\d+$/.test(row[0] ?? ""))) return undefined;
  const first = itemAt(body, 0);
  const column = first.findLastIndex(
    (cell, at) => at > 1 && /^\d+[.,]\d+$/.test(cell) && body.every((row) => row[at] === cell),
  );
  if (column < 0 || column === headings.length - 1) return undefined;
  // With blind marking there is no name, and the second column is a status that many rows share.
  const hasNames = first.slice(0, column).some((cell) => cell.includes("@")) || column > 3;
  const marks = [{ column: column - 1, most: first[column] }];
  return { system: "Moodle", id: 0, name: hasNames ? [1] : [], marks, top: 1 };
}

/** "Lab 5 [Total Pts: 20 Score] |123". A total that Blackboard works out has "up to 100", and takes no mark. */
function blackboard(headings: Cells): Plan | undefined {
  if (!headings.some((heading) => /\|\d+$/.test(heading))) return undefined;
  const marks = columnsLike(headings, /\[[^[:]*: ?(?<most>\d[\d.,]*)[^[]*\] ?\|\d+$/);
  const named = headings.indexOf("Username");
  return { system: "Blackboard", id: named < 0 ? 2 : named, name: [0, 1], marks, top: 1 };
}

/** "Lab 5 Points Grade <Numeric MaxPoints:20>". Its zip of work has none of its ids, so only names can match. */
function brightspace(headings: Cells, body: Cells[]): Plan | undefined {
  if (body.length === 0 || !body.every((row) => row.findLast(Boolean) === "#")) return undefined;
  const marks = columnsLike(headings, / Points Grade(?: ?<.*?MaxPoints: ?(?<most>[\d.,]+).*)?/);
  const name = columnsLike(headings, /^(First|Last) Name$/i).map(({ column }) => column);
  return { system: "Brightspace", name, marks, top: 1 };
}

export function planOf([headings = [], ...body]: Cells[]): Plan | undefined {
  return [canvas, blackboard, brightspace, moodle]
    .map((system) => system(headings, body))
    .find(Boolean);
}
