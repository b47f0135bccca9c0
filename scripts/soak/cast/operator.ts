import { join } from "node:path";
import { runProduct } from "../../rig/servers";
import { type Client, untilAnswered } from "../client";
import type { Scene } from "../scene";
import type { Disruptions } from "../trouble/disruptions";
import type { Diary } from "./diary";

interface Installation {
  /** The settings that every process reads as it starts. */
  env: Parameters<typeof runProduct>[1];
  root: string;
  disruptions: Disruptions;
}

/** Whoever runs the bench, with its commands, its settings and its `/api/ops`. */
export class Operator {
  #backupBeganAt = 0;
  #endPause = () => {};
  #endSwitch = () => {};

  constructor(
    private readonly scene: Scene,
    private readonly diary: Diary,
    private readonly client: Client,
    private readonly bench: Installation,
  ) {}

  async backUp(): Promise<void> {
    this.#backupBeganAt = this.scene.tick();
    // One that meets a crash of the database is taken again.
    await untilAnswered(() => this.#run("backup"));
  }

  /** Gives the moment since which things may be undone. */
  async restore(): Promise<number> {
    await this.bench.disruptions.restart("SIGKILL", async () => {
      // Postgres takes a moment to notice that the killed processes have gone, and until then a restore is refused.
      await untilAnswered(() => this.#run("restore", "--replace"));
      this.diary.undone = { from: this.#backupBeganAt, until: this.scene.tick() };
      this.#endPause = this.diary.hold("after the restore, before the operator resumed", null);
    });
    this.scene.trouble.add("restore");
    return this.#backupBeganAt;
  }

  /** What is under way still lands, so the judge holds the bench to this only from its next restart. */
  async pause(): Promise<void> {
    await this.client.deliver("/api/ops/sending", { paused: true });
    this.scene.trouble.add("sending_paused");
  }

  async resume(): Promise<void> {
    this.#endPause();
    await this.client.deliver("/api/ops/sending", { paused: false });
  }

  /** Call it with sending paused. `slots` are the items that must stand still. */
  async throwSwitch(slots: string[]): Promise<void> {
    await this.bench.disruptions.restart("SIGTERM", () => {
      this.bench.env.BOHO_REPEATS_ENABLED = "0";
      this.#endPause = this.diary.hold("while sending was paused", null);
      this.#endSwitch = this.diary.hold("with the off switch thrown", slots);
    });
    this.scene.trouble.add("off_switch");
  }

  putSwitchBack(): Promise<void> {
    return this.bench.disruptions.restart("SIGTERM", () => {
      this.bench.env.BOHO_REPEATS_ENABLED = "1";
      this.#endSwitch();
    });
  }

  #run(command: string, ...flags: string[]): Promise<unknown> {
    const { env, root } = this.bench;
    return runProduct([command, join(env.BENCH_DATA_DIR, "backup.jsonl.gz"), ...flags], env, root);
  }
}
