import { fieldset, input, select, showFields } from "../dom";
import type { Catalog, ObjectType } from "../protocol";
import { DEFAULT_NUMBERS, type Spawn } from "./spawn";

const NUMBERS = Object.keys(DEFAULT_NUMBERS) as (keyof typeof DEFAULT_NUMBERS)[];

/** The fields of the selected object, which they change in place. */
export class Editor {
  private edited: Spawn | undefined;

  constructor(catalog: Catalog, onEdit: () => void) {
    select("asset").append(...catalog.assets.map(({ name }) => new Option(name, name)));
    fieldset("editor").oninput = () => {
      if (this.edited) this.readInto(this.edited);
      onEdit();
    };
  }

  edit(spawn: Spawn | undefined): void {
    this.edited = spawn;
    showFields(fieldset("editor"), spawn !== undefined);
    if (!spawn) return;
    input("name").value = spawn.name;
    select("asset").value = spawn.asset;
    select("type").value = spawn.type;
    for (const key of NUMBERS) input(key).valueAsNumber = spawn[key];
    showFields(fieldset("material"), spawn.type === "inertial");
  }

  /** A number that is half typed or out of range leaves the last good one in place. */
  private readInto(spawn: Spawn): void {
    spawn.name = input("name").value;
    spawn.asset = select("asset").value;
    spawn.type = select("type").value as ObjectType;
    showFields(fieldset("material"), spawn.type === "inertial");
    for (const key of NUMBERS) {
      if (input(key).willValidate && input(key).validity.valid) spawn[key] = input(key).valueAsNumber;
    }
  }
}
