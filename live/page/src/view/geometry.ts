import { BufferGeometry, Float32BufferAttribute, MathUtils } from "three";
import { toCreasedNormals } from "three/addons/utils/BufferGeometryUtils.js";
import type { Group } from "../protocol";

/** Faces that meet at less than this are shaded as one curved surface. */
const CREASE = MathUtils.degToRad(44);

/** Every shape arrives as triangles, so the page knows none by name. */
export function geometryOf({ positions, faceted }: Group): BufferGeometry {
  const geometry = new BufferGeometry().setAttribute("position", new Float32BufferAttribute(positions, 3));
  if (!faceted) return toCreasedNormals(geometry, CREASE);
  geometry.computeVertexNormals();
  return geometry;
}
