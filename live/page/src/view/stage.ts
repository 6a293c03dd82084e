import { Fog, HemisphereLight, Scene, Sphere, WebGLRenderer } from "three";
import { element } from "../dom";
import type { Layout, Poses } from "../protocol";
import { Bodies } from "./bodies";
import { SKY } from "./colors";
import { Orbit } from "./orbit";
import { Sun } from "./sun";

/** Shadows draw every body a second time, and in a larger world they are too small to see. */
const MOST_BODIES_WITH_SHADOWS = 20_000;
const SMALLEST_VIEW_RADIUS = 4;

function createRenderer(canvas: HTMLCanvasElement): WebGLRenderer {
  try {
    return new WebGLRenderer({ canvas, antialias: true });
  } catch (cause) {
    throw new Error("This page needs WebGL 2, which this browser lacks or has turned off.", { cause });
  }
}

/** The picture. It is drawn only after a change, and then from the latest poses. */
export class Stage {
  private readonly canvas = element("view", HTMLCanvasElement);
  private readonly renderer = createRenderer(this.canvas);
  private readonly orbit = new Orbit(this.canvas, () => this.requestDraw());
  private readonly scene = new Scene();
  private readonly fog = new Fog(SKY);
  private readonly sun = new Sun();
  private readonly bodies = new Bodies();
  /** A layout waits for its first poses, so that the last picture stays until then. */
  private nextLayout: { layout: Layout; selectedId?: number } | undefined;
  private next: { poses?: Poses; fit?: boolean } = {};
  private fitsNextPoses = false;
  private drawRequested = false;

  constructor(private readonly onPosesDrawn: () => void) {
    this.renderer.shadowMap.enabled = true;
    this.scene.background = SKY;
    this.scene.fog = this.fog;
    this.scene.add(new HemisphereLight("#ffffff", "#7d8798", 1.6), this.sun, this.bodies.root);
    new ResizeObserver(() => this.requestDraw()).observe(this.canvas);
  }

  showLayout(layout: Layout, selectedId?: number): void {
    this.nextLayout = { layout, selectedId };
  }

  showPoses(poses: Poses): void {
    if (this.nextLayout) {
      this.bodies.setLayout(this.nextLayout.layout, this.nextLayout.selectedId);
      this.sun.castShadow = this.nextLayout.layout.body_ids.length <= MOST_BODIES_WITH_SHADOWS;
    }
    this.next = { poses, fit: this.next.fit || this.fitsNextPoses };
    this.nextLayout = undefined;
    this.fitsNextPoses = false;
    this.requestDraw();
  }

  fitNextPoses(): void {
    this.fitsNextPoses = true;
  }

  fitView(): void {
    this.next.fit = true;
    this.requestDraw();
  }

  private requestDraw(): void {
    if (!this.drawRequested) requestAnimationFrame(() => this.draw());
    this.drawRequested = true;
  }

  private draw(): void {
    const { poses, fit } = this.next;
    this.next = {};
    this.resize();
    if (poses) this.bodies.place(poses);
    if (fit) {
      const region = this.bodies.bounds().getBoundingSphere(new Sphere());
      region.radius = Math.max(region.radius, SMALLEST_VIEW_RADIUS);
      this.orbit.fit(region);
      this.sun.cover(region);
    }
    this.orbit.updateProjection();
    this.fog.near = 1.3 * this.orbit.distance;
    this.fog.far = 3 * this.orbit.distance + 20;
    this.renderer.render(this.scene, this.orbit.camera);
    this.drawRequested = false;
    if (poses) this.onPosesDrawn();
  }

  private resize(): void {
    const ratio = Math.min(devicePixelRatio, 2);
    const [width, height] = [this.canvas.clientWidth, this.canvas.clientHeight].map((side) => Math.max(Math.floor(side * ratio), 1));
    if (width !== this.canvas.width || height !== this.canvas.height) this.renderer.setSize(width, height, false);
    this.orbit.camera.aspect = width / height;
  }
}
