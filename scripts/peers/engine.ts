export interface Letter {
  to: string;
  subject: string;
  text: string;
  /** With a key it is sent at most once, however often the engine runs its step. */
  guardKey?: string;
}

/** One durable workflow: it pauses, and once it is approved it sends its letters, each as a step of its own. */
export interface Workflow {
  id: string;
  letters: Letter[];
}

export interface Engine {
  /** `POST /api/pause {workflows}` */
  pause(workflow: Workflow): Promise<void>;
  /** `POST /api/approve {ids}`. Approving twice, or again after a crash, is the engine's own to make safe. */
  approve(id: string): Promise<void>;
}
