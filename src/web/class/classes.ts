// The teacher's classes on this device. All its tabs have the same one open.

import {
  classOf,
  type SchoolClass,
  withClass,
  withoutClass,
} from "../../formats/classes/classes.ts";
import { newTag } from "../tags.ts";
import { visit } from "../visit/visit.ts";

export function listedClasses(): SchoolClass[] {
  return visit.classes.latest.value.all;
}

export function classWithId(id: string): SchoolClass {
  return classOf(visit.classes.latest.value, id, Date.now());
}

export function openClassId(): string {
  return visit.classes.latest.value.open;
}

export function openClass(id: string): void {
  visit.classes.change((classes) => ({ ...classes, open: id }));
}

/** If another tab has just deleted the class, it is begun again, so that this change is not lost. */
export function changeClass(id: string, change: (old: SchoolClass) => SchoolClass): void {
  visit.classes.change((classes) => withClass(classes, change(classOf(classes, id, Date.now()))));
}

export function deleteClass(id: string): void {
  visit.classes.change((classes) => withoutClass(classes, id, newTag()));
}
