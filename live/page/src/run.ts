import { decodeFrame, type Frame, type Layout, type ServerMessage, type Timing, type World } from "./protocol";
import { openSocket } from "./server";

export type RunState = "Starting" | "Running" | "Paused" | "Finished" | "Stopped" | "Failed";

export interface RunListener {
  layout(layout: Layout): void;
  frame(frame: Frame): void;
  state(state: RunState): void;
  error(message: string): void;
}

/** A larger world is sent at every second step, which halves the traffic. */
const MOST_BODIES_AT_FULL_RATE = 20_000;

/** One connection, and the world behind it. */
export class Run {
  private readonly socket = openSocket();
  private state: RunState = "Starting";
  private started = false;
  /** The seek that is under way, and the latest that the user has asked for since. */
  private seeks: { sent: number; wanted: number } | undefined;

  constructor(
    world: World,
    private readonly timing: Timing & { controls: boolean },
    private readonly listener: RunListener,
  ) {
    this.socket.onopen = () => this.send({ type: "configure", binary: true, ...world });
    this.socket.onclose = () => this.fail("The connection to the server was lost.");
    this.socket.onmessage = ({ data }: MessageEvent<string | ArrayBuffer>) => {
      if (typeof data === "string") this.receive(JSON.parse(data) as ServerMessage);
      else this.receiveFrame(decodeFrame(data));
    };
    listener.state(this.state);
  }

  get seeking(): boolean {
    return this.seeks !== undefined;
  }

  togglePause(): void {
    if (this.state === "Running") {
      this.send({ type: "pause" });
    } else if (!this.seeking) {
      this.send({ type: "resume" });
      this.enter("Running");
    }
  }

  /** Keeps one seek under way at a time, so that dragging the slider builds no queue. */
  seek(frameId: number): void {
    if (this.seeks) {
      this.seeks.wanted = frameId;
      return;
    }
    this.seeks = { sent: frameId, wanted: frameId };
    this.send({ type: "seek", frame_id: frameId });
  }

  stop(): void {
    this.send({ type: "stop" });
    this.abandon();
    this.enter("Stopped");
  }

  /** Ends the run without another word to the listener. */
  abandon(): void {
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
  }

  private receive(message: ServerMessage): void {
    switch (message.type) {
      case "layout":
        this.listener.layout(message);
        if (!this.started) {
          const every = message.body_ids.length > MOST_BODIES_AT_FULL_RATE ? 2 : 1;
          this.send({ type: "start", every, ...this.timing });
        }
        this.started = true;
        break;
      case "paused": {
        const seeks = this.seeks;
        this.seeks = undefined;
        if (seeks && seeks.wanted !== seeks.sent) this.seek(seeks.wanted);
        this.enter(message.at_end ? "Finished" : "Paused");
        break;
      }
      case "complete":
        this.abandon();
        this.enter("Stopped");
        break;
      case "error":
        this.fail(message.message);
    }
  }

  private receiveFrame(frame: Frame): void {
    if (this.state === "Starting") this.enter("Running");
    this.listener.frame(frame);
  }

  private fail(message: string): void {
    this.abandon();
    this.enter("Failed");
    this.listener.error(message);
  }

  private enter(state: RunState): void {
    this.state = state;
    this.listener.state(state);
  }

  private send(message: object): void {
    if (this.socket.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(message));
  }
}
