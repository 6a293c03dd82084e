import { Color } from "three";
import type { Group } from "../protocol";

export const SKY = new Color("#dfe7f0");
const GROUND = new Color("#d0dae8");
const ENVIRONMENT = new Color("#7f9cc4");
const INERTIAL = ["#f2b134", "#ee6c4d", "#2ba89a", "#4b8fe2", "#e2678f", "#8dbf4a", "#9575dd"].map((hex) => new Color(hex));

export function colorOf(role: Group["role"], bodyId: number): Color {
  if (role === "inertial") return INERTIAL[bodyId % INERTIAL.length];
  return role === "ground" ? GROUND : ENVIRONMENT;
}
