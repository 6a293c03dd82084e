import { MathUtils } from "three";
import type { ObjectPayload, ObjectType } from "../protocol";

export const FLOOR_TOP = -10;

/** The numbers of an object, each named as its field in the editor. Angles are in degrees. */
export const DEFAULT_NUMBERS = { x: 0, y: 0, z: -5, pitch: 0, roll: 0, yaw: 0, mass: 10, restitution: 0.8, friction: 0.5 };

/** An entry of the spawn list. */
export type Spawn = typeof DEFAULT_NUMBERS & { name: string; asset: string; type: ObjectType };

export function spawn(asset: string, fields: Partial<Spawn> = {}): Spawn {
  return { ...DEFAULT_NUMBERS, name: "", asset, type: "inertial", ...fields };
}

export function payloadOf(s: Spawn): ObjectPayload {
  const radians = MathUtils.degToRad;
  const payload: ObjectPayload = {
    asset_name: s.asset,
    position: [s.x, s.y, s.z],
    orientation: [radians(s.pitch), radians(s.roll), radians(s.yaw)],
    object_type: s.type,
  };
  if (s.type === "environment") return payload;
  return { ...payload, mass: s.mass, restitution: s.restitution, friction: s.friction };
}
