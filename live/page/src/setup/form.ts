import { block, element, fieldset, input, select, showFields } from "../dom";
import type { Catalog, Timing, World } from "../protocol";
import { SpawnList } from "./list";
import { payloadOf } from "./spawn";

/** All that says what to run: the spawn list or a built-in scene, and for how long. */
export class SetupForm {
  readonly list: SpawnList;
  private readonly form = element("setup", HTMLFormElement);

  constructor(
    private readonly catalog: Catalog,
    onChange: (fitView: boolean) => void,
  ) {
    this.list = new SpawnList(catalog, onChange);
    this.form.onsubmit = (event) => event.preventDefault();
    block("scenes").append(...catalog.scenes.map(({ name }) => new Option(name, name)));
    input("duration").max = String(catalog.limits.duration_s);
    input("duration").valueAsNumber = Math.min(input("duration").valueAsNumber, catalog.limits.duration_s);
    select("source").onchange = () => {
      this.showSource();
      onChange(true);
    };
    input("size").onchange = () => {
      if (input("size").reportValidity()) onChange(true);
    };
  }

  reportValidity(): boolean {
    return this.form.reportValidity();
  }

  world(): World {
    const scene = this.scene();
    if (!scene) return { objects: this.list.spawns.map(payloadOf) };
    return { scene: scene.name, size: scene.default_size > 0 ? input("size").valueAsNumber : undefined };
  }

  timing(): Timing {
    return {
      duration_s: input("duration").valueAsNumber,
      timestep_ms: this.scene() ? undefined : input("timestep").valueAsNumber,
    };
  }

  private scene(): Catalog["scenes"][number] | undefined {
    return this.catalog.scenes.find(({ name }) => name === select("source").value);
  }

  private showSource(): void {
    const scene = this.scene();
    showFields(fieldset("object-fields"), !scene);
    showFields(input("timestep"), !scene);
    showFields(fieldset("scene-fields"), !!scene);
    if (!scene) return;
    showFields(input("size"), scene.default_size > 0);
    input("size").valueAsNumber = scene.default_size;
    block("scene-description").textContent = scene.description;
  }
}
