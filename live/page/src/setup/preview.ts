import { Euler, Quaternion } from "three";
import { ROTATION_SCALE, type Catalog, type Group, type Layout, type ObjectPayload, type Poses } from "../protocol";
import { FLOOR_TOP } from "./spawn";

const FLOOR: ObjectPayload = {
  asset_name: "floor_slab",
  position: [0, 0, FLOOR_TOP - 50],
  orientation: [0, 0, 0],
  object_type: "environment",
};

/** What the server would send for these objects, worked out here so that it follows each key. */
export function previewOf(objects: ObjectPayload[], catalog: Catalog): { layout: Layout; poses: Poses } {
  const bodies = [FLOOR, ...objects];
  const groups = new Map<string, Group>();
  bodies.forEach((body, slot) => {
    const role = body === FLOOR ? "ground" : body.object_type;
    const key = `${role} ${body.asset_name}`;
    const positions = catalog.assets.find((asset) => asset.name === body.asset_name)?.positions ?? [];
    const group = groups.get(key) ?? { role, positions, slots: [], scales: [] };
    group.slots.push(slot);
    group.scales.push(1, 1, 1);
    groups.set(key, group);
  });
  return {
    layout: { up: "z", body_ids: [...bodies.keys()], groups: [...groups.values()] },
    poses: {
      positions: new Float32Array(bodies.flatMap((body) => body.position)),
      rotations: new Int16Array(bodies.flatMap(rotationOf)),
    },
  };
}

function rotationOf({ orientation: [pitch, roll, yaw] }: ObjectPayload): number[] {
  const rotation = new Quaternion().setFromEuler(new Euler(roll, pitch, yaw, "ZYX"));
  return rotation.toArray().map((c) => Math.round(c * ROTATION_SCALE));
}
