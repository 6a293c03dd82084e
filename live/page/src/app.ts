import { block, button, showError } from "./dom";
import type { Layout } from "./protocol";
import { Run } from "./run";
import { fetchCatalog } from "./server";
import { SetupForm } from "./setup/form";
import { previewOf } from "./setup/preview";
import { Transport } from "./transport";
import { Stage } from "./view/stage";

async function main(): Promise<void> {
  const catalog = await fetchCatalog();
  block("device").textContent = `${catalog.backend.toUpperCase()} · ${catalog.device}`;

  let run: Run | undefined;
  const stage = new Stage(() => transport.countDrawnFrame());
  const form = new SetupForm(catalog, preview);
  const transport = new Transport({
    start,
    pause: () => run?.togglePause(),
    stop: () => run?.stop(),
    seek: (frameId) => run?.seek(frameId),
  });
  button("fit").onclick = () => stage.fitView();

  function showLayout(layout: Layout, selectedId?: number): void {
    stage.showLayout(layout, selectedId);
    const ground = layout.groups.some((group) => group.role === "ground") ? 1 : 0;
    block("bodies").textContent = (layout.body_ids.length - ground).toLocaleString();
  }

  function preview(fitView: boolean): void {
    run?.abandon();
    run = undefined;
    showError("");
    transport.reset(0);
    transport.showState("Preview");
    if (fitView) stage.fitNextPoses();
    const world = form.world();
    if ("objects" in world) {
      const { layout, poses } = previewOf(world.objects, catalog);
      showLayout(layout, form.list.selectedIndex + 1);
      stage.showPoses(poses);
      return;
    }
    // Only the server knows a built-in scene, and a run of no length is its first frame.
    run = new Run(world, { duration_s: 0, controls: false }, {
      layout: showLayout,
      frame(frame) {
        stage.showPoses(frame);
      },
      state() {},
      error: showError,
    });
  }

  function start(): void {
    if (!form.reportValidity()) return;
    run?.abandon();
    showError("");
    const timing = form.timing();
    transport.reset(timing.duration_s);
    run = new Run(form.world(), { ...timing, controls: true }, {
      layout: showLayout,
      frame(frame) {
        stage.showPoses(frame);
        transport.showFrame(frame, !run?.seeking);
      },
      state: (state) => transport.showState(state),
      error: showError,
    });
  }

  preview(true);
}

main().catch((error: unknown) => {
  block("state").textContent = "Failed";
  showError(error instanceof Error ? error.message : String(error));
});
