import { BufferGeometry, Float32BufferAttribute, MathUtils } from "three";
import { toCreasedNormals } from "three/addons/utils/BufferGeometryUtils.js";

/** Faces that meet at less than this are shaded as one curved surface. */
const CREASE = MathUtils.degToRad(35);

/** Every shape arrives as triangles, so the page knows none by name. */
export function geometryOf(positions: number[]): BufferGeometry {
  return toCreasedNormals(new BufferGeometry().setAttribute("position", new Float32BufferAttribute(positions, 3)), CREASE);
}
