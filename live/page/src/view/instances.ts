import { Box3, DynamicDrawUsage, InstancedMesh, Matrix4, Quaternion, Vector3 } from "three";
import { ROTATION_SCALE, type Group, type Poses } from "../protocol";
import { colorOf } from "./colors";
import { geometryOf } from "./geometry";
import { materialOf } from "./materials";

/** An environment body that is larger than this, in metres, is a wall or terrain, which the view need not hold. */
export const SCENERY_SIZE = 15;

const position = new Vector3();
const rotation = new Quaternion();
const scale = new Vector3();
const partPosition = new Vector3();
const partRotation = new Quaternion();
const matrix = new Matrix4();

/** One group of a layout, drawn in one call. */
export class Instances {
  readonly mesh: InstancedMesh;
  readonly modelBounds: Box3;
  private anyDulled = false;

  constructor(
    readonly group: Group,
    private readonly bodyIds: number[],
  ) {
    const geometry = geometryOf(group);
    geometry.computeBoundingBox();
    this.modelBounds = geometry.boundingBox ?? new Box3();
    const size = this.modelBounds.getSize(new Vector3());
    const isLarge = group.scales.some((factor, i) => factor * size.getComponent(i % 3) > SCENERY_SIZE);
    const scenery = group.two_sided ? "ground" : "wall";
    const solid = group.role === "environment" && isLarge ? scenery : group.role;
    const look = group.sensor ? "sensor" : solid;
    this.mesh = new InstancedMesh(geometry, materialOf(look, group.two_sided), group.slots.length);
    this.mesh.instanceMatrix.setUsage(DynamicDrawUsage);
    this.mesh.frustumCulled = false;
    this.mesh.castShadow = look === "inertial" || look === "environment";
    this.mesh.receiveShadow = look !== "wall" && look !== "sensor";
    this.paint();
  }

  private paint(sleepers: Uint8Array = new Uint8Array()): void {
    this.group.slots.forEach((slot, i) => {
      const asleep = (((sleepers.at(slot >> 3) ?? 0) >> (slot & 7)) & 1) === 1;
      this.mesh.setColorAt(i, colorOf(this.group, this.bodyIds[slot], asleep));
    });
    if (this.mesh.instanceColor) this.mesh.instanceColor.needsUpdate = true;
    this.anyDulled = sleepers.length > 0;
  }

  place({ positions, rotations, sleepers }: Poses): void {
    if (this.anyDulled || sleepers?.length) this.paint(sleepers);
    const { slots, scales, offsets } = this.group;
    for (let i = 0; i < slots.length; i++) {
      const r = 4 * slots[i];
      position.fromArray(positions, 3 * slots[i]);
      rotation.set(
        rotations[r] / ROTATION_SCALE,
        rotations[r + 1] / ROTATION_SCALE,
        rotations[r + 2] / ROTATION_SCALE,
        rotations[r + 3] / ROTATION_SCALE,
      );
      if (offsets) {
        position.add(partPosition.fromArray(offsets, 7 * i).applyQuaternion(rotation));
        rotation.multiply(partRotation.fromArray(offsets, 7 * i + 3));
      }
      this.mesh.setMatrixAt(i, matrix.compose(position, rotation, scale.fromArray(scales, 3 * i)));
    }
    this.mesh.instanceMatrix.needsUpdate = true;
  }

  /** The bounds of an instance as it was last placed, in the world's own axes. */
  boundsOf(index: number, into: Box3): Box3 {
    this.mesh.getMatrixAt(index, matrix);
    return into.copy(this.modelBounds).applyMatrix4(matrix);
  }

  dispose(): void {
    this.mesh.removeFromParent();
    this.mesh.geometry.dispose();
    this.mesh.dispose();
  }
}
