// The independent judge of the .glb files that gpusim writes, for the tests of package scene.
// It reads [{path, times}] as JSON, and prints for each file what Khronos's validator finds, and
// every node's world matrix at each time as three.js plays it.
import { readFileSync } from "node:fs";
import validator from "gltf-validator";
import { AnimationMixer, LoopOnce } from "three";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";

// Node has no means to decode an image.
const loader = new GLTFLoader().register(() => ({ name: "no textures", loadTexture: () => Promise.resolve(null) }));

async function judge({ path, times }) {
  const bytes = new Uint8Array(readFileSync(path));
  const { issues } = await validator.validateBytes(bytes, { maxIssues: 0, writeTimestamp: false });
  const errors = issues.messages.filter((m) => m.severity === 0).map((m) => `${m.pointer}: ${m.message}`);
  const { scene, animations, parser } = await loader.parseAsync(bytes.buffer, "");
  const nodes = await parser.getDependencies("node");
  const mixer = new AnimationMixer(scene);
  for (const clip of animations) mixer.clipAction(clip).setLoop(LoopOnce).play().clampWhenFinished = true;
  const frames = (times ?? []).map((time) => {
    mixer.setTime(time);
    scene.updateMatrixWorld(true);
    return nodes.map((node) => [...node.matrixWorld.elements]);
  });
  return { errors, frames, duration: animations[0]?.duration ?? 0 };
}

const verdicts = [];
for (const job of JSON.parse(readFileSync(0, "utf8"))) verdicts.push(await judge(job));
console.log(JSON.stringify(verdicts));
