import { Box3, Box3Helper, Group, Vector3 } from "three";
import type { Layout, Poses } from "../protocol";
import { FLOOR_TOP } from "../setup/spawn";
import { Instances, SCENERY_SIZE } from "./instances";

/** A world's bodies, turned so that its up is the stage's Y. */
export class Bodies {
  readonly root = new Group();
  private readonly outline = new Group();
  private readonly outlineBox = new Box3();
  private groups: Instances[] = [];
  private selectedSlot = -1;
  private groundHeight = 0;

  constructor() {
    this.outline.visible = false;
    this.outline.matrixAutoUpdate = false;
    this.root.add(this.outline.add(new Box3Helper(this.outlineBox, "#14202e")));
  }

  setLayout(layout: Layout, selectedId?: number): void {
    for (const group of this.groups) group.dispose();
    this.groups = layout.groups.map((group) => new Instances(group, layout.body_ids));
    for (const { mesh } of this.groups) this.root.add(mesh);
    this.root.rotation.x = layout.up === "z" ? -Math.PI / 2 : 0;
    this.root.updateMatrixWorld();
    this.groundHeight = layout.up === "z" ? FLOOR_TOP : 0;
    this.selectedSlot = selectedId === undefined ? -1 : layout.body_ids.indexOf(selectedId);
    this.outline.visible = this.selectedSlot >= 0;
  }

  place(poses: Poses): void {
    for (const instances of this.groups) {
      instances.place(poses);
      const selected = this.outline.visible ? instances.group.slots.indexOf(this.selectedSlot) : -1;
      if (selected < 0) continue;
      instances.mesh.getMatrixAt(selected, this.outline.matrix);
      this.outline.matrixWorldNeedsUpdate = true;
      this.outlineBox.copy(instances.modelBounds).expandByScalar(0.05);
    }
  }

  /** Holds all that moves, the environment near it in size, and the ground below. */
  bounds(): Box3 {
    const all = new Box3();
    const one = new Box3();
    const size = new Vector3();
    for (const instances of this.groups) {
      for (let i = 0; i < instances.mesh.count; i++) {
        instances.boundsOf(i, one);
        if (instances.group.role === "inertial" || one.getSize(size).length() < SCENERY_SIZE) all.union(one);
      }
    }
    all.applyMatrix4(this.root.matrixWorld);
    return all.expandByPoint(all.getCenter(new Vector3()).setY(this.groundHeight));
  }
}
