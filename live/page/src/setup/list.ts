import { block, button, create } from "../dom";
import type { Catalog } from "../protocol";
import { colorOf } from "../view/colors";
import { Editor } from "./editor";
import { PRESETS } from "./presets";
import { spawn, type Spawn } from "./spawn";

/** Far enough above the selected object for a copy of it to be clear, unless it is a large one. */
const COPY_RISE = 2.5;

/** The spawn list, with its presets and the editor of the selected object. */
export class SpawnList {
  spawns: Spawn[] = [];
  selectedIndex = 0;
  private readonly editor: Editor;

  constructor(
    private readonly catalog: Catalog,
    private readonly onChange: (fitView: boolean) => void,
  ) {
    this.editor = new Editor(catalog, () => {
      this.render();
      onChange(false);
    });
    button("add").onclick = () => this.add();
    button("clear").onclick = () => this.change([], 0, true);
    for (const [name, preset] of Object.entries(PRESETS)) {
      block("presets").append(create("button", { type: "button", textContent: name, onclick: () => this.change(preset(), 0, true) }));
    }
    this.set(Object.values(PRESETS)[0](), 0);
  }

  private add(): void {
    const last = this.spawns.at(this.selectedIndex);
    const added = last ? { ...last, name: "", z: last.z + COPY_RISE } : spawn(this.catalog.assets[0].name);
    this.change([...this.spawns, added], this.spawns.length, true);
    const list = block("objects");
    list.scrollTop = list.scrollHeight;
  }

  /** Rows are made anew, so the keyboard's focus is handed on to the selected one. */
  private changeFromRow(spawns: Spawn[], selected: number): void {
    this.change(spawns, selected, false);
    (block("objects").querySelector<HTMLElement>("[aria-current=true]") ?? button("add")).focus();
  }

  private change(spawns: Spawn[], selected: number, fitView: boolean): void {
    this.set(spawns, selected);
    this.onChange(fitView);
  }

  private set(spawns: Spawn[], selected: number): void {
    this.spawns = spawns;
    this.selectedIndex = Math.max(Math.min(selected, spawns.length - 1), 0);
    this.editor.edit(spawns.at(this.selectedIndex));
    this.render();
  }

  private render(): void {
    block("objects").replaceChildren(...this.spawns.map((s, index) => this.row(s, index)));
    block("empty").hidden = this.spawns.length > 0;
    button("add").disabled = this.spawns.length >= this.catalog.limits.objects;
  }

  private row(s: Spawn, index: number): HTMLElement {
    const name = s.name || s.asset;
    const selected = index === this.selectedIndex;
    // Tab stops only at the selected row; the arrow keys reach the others.
    const common = { type: "button", tabIndex: selected ? 0 : -1 } as const;
    const pick = create("button", { ...common, className: "pick", ariaCurrent: String(selected) });
    pick.onclick = () => this.changeFromRow(this.spawns, index);
    pick.onkeydown = (event) => {
      if (event.key !== "ArrowUp" && event.key !== "ArrowDown") return;
      event.preventDefault();
      this.changeFromRow(this.spawns, index + (event.key === "ArrowUp" ? -1 : 1));
    };
    const swatch = create("span", { className: `swatch ${s.type}` });
    swatch.style.color = colorOf({ role: s.type }, index + 1).getStyle();
    const detail = s.type === "environment" ? "environment" : `${s.mass} kg`;
    pick.append(swatch, create("span", { className: "name", textContent: name }), create("small", { textContent: detail }));

    const remove = create("button", { ...common, className: "remove", textContent: "×", ariaLabel: `Remove ${name}` });
    remove.onclick = () => this.changeFromRow(this.spawns.filter((other) => other !== s), index);
    const row = create("li", {});
    row.append(pick, remove);
    return row;
  }
}
