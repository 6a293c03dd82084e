import { MathUtils, PerspectiveCamera, Vector3, type Sphere } from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";

const KEY_TURN = MathUtils.degToRad(6);
const KEY_PAN_PIXELS = 24;
const KEY_ZOOM = 0.88;
const ARROWS: Partial<Record<string, [number, number]>> = {
  ArrowLeft: [1, 0],
  ArrowRight: [-1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

/** A camera that the mouse, fingers and keys move around a point. */
export class Orbit {
  readonly camera = new PerspectiveCamera(40);
  private readonly controls: OrbitControls;

  constructor(canvas: HTMLCanvasElement, onMove: () => void) {
    this.controls = new OrbitControls(this.camera, canvas);
    this.controls.maxPolarAngle = Math.PI / 2;
    this.controls.addEventListener("change", onMove);
    canvas.onkeydown = (event) => this.press(event);
  }

  get distance(): number {
    return this.controls.getDistance();
  }

  fit({ center, radius }: Sphere): void {
    const halfAngle = Math.atan(Math.tan(MathUtils.degToRad(this.camera.fov / 2)) * Math.min(this.camera.aspect, 1));
    this.controls.target.copy(center);
    this.camera.position.copy(center).add(new Vector3(-0.5, 0.42, 1).setLength((1.05 * radius) / Math.sin(halfAngle)));
    this.controls.update();
  }

  /** Keeps depth precise from a single cube to a field of them. */
  updateProjection(): void {
    this.camera.near = this.distance / 50;
    this.camera.far = 50 * this.distance + 500;
    this.camera.updateProjectionMatrix();
  }

  private press(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const arrow = ARROWS[event.key];
    if (arrow && event.shiftKey) {
      this.controls.pan(arrow[0] * KEY_PAN_PIXELS, arrow[1] * KEY_PAN_PIXELS);
    } else if (arrow) {
      this.controls.rotateLeft(arrow[0] * KEY_TURN);
      this.controls.rotateUp(arrow[1] * KEY_TURN);
    } else if (event.key === "+" || event.key === "=") {
      this.controls.dollyIn(KEY_ZOOM);
    } else if (event.key === "-") {
      this.controls.dollyOut(KEY_ZOOM);
    } else {
      return;
    }
    event.preventDefault();
  }
}
