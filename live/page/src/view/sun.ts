import { DirectionalLight, Vector3, type Sphere } from "three";

const TOWARDS_SUN = new Vector3(0.12, 1, 0.55).normalize();

export class Sun extends DirectionalLight {
  constructor() {
    super("#fff6e8", 2.1);
    this.shadow.mapSize.set(2048, 2048);
    this.shadow.radius = 2;
  }

  /** Casts shadows on a region, and on as much again around it for what rolls away. */
  cover({ center, radius }: Sphere): void {
    const reach = 2 * radius + 8;
    this.target.position.copy(center);
    this.target.updateMatrixWorld();
    this.position.copy(center).addScaledVector(TOWARDS_SUN, 2 * reach);
    Object.assign(this.shadow.camera, { left: -reach, right: reach, bottom: -reach, top: reach, far: 4 * reach });
    this.shadow.camera.updateProjectionMatrix();
    this.shadow.normalBias = reach / 400;
  }
}
