// The page's side of the worker that runs Python. Calls wait their turn, and one runs at a time.

export type Request = { name: string; values: unknown[] };
export type Reply =
  | { kind: "ready" }
  | { kind: "event" | "result"; value: unknown }
  | { kind: "error" | "crash"; value: string };

export type Options<Event> = {
  /** End the worker if the call takes longer, not counting Python's start. */
  seconds?: number;
  /** Told when the call's turn has come and Python is up. */
  onStart?: () => void;
  /** Given whatever the function passes to `browser.send`. */
  onEvent?: (event: Event) => void;
};

/** The worker was ended, and all that Python remembered is gone. The next call starts another. */
export class Ended extends Error {
  constructor(
    readonly why: "stopped" | "timeout" | "crash",
    message: string,
  ) {
    super(message);
  }
}

type Call = Request & Options<never> & { resolve(value: never): void; reject(error: Error): void };

export class Python {
  private worker?: Worker;
  private calls: Call[] = [];
  private timer?: number;
  ready = false;

  /** Call "folder.function" of site/browser/. Values go there and back as JSON. */
  call<Result, Event = never>(name: string, values: unknown[] = [], options: Options<Event> = {}) {
    return new Promise<Result>((resolve, reject) => {
      this.calls.push({ name, values, ...options, resolve, reject });
      if (this.calls.length === 1) this.next();
    });
  }

  /** Start loading Python now, ahead of the first call. */
  start(): void {
    if (this.worker) return;
    const address = `assets/worker.js?v=${document.documentElement.dataset.version}`;
    this.worker = new Worker(address, { type: "module" });
    this.worker.onmessage = ({ data }) => this.receive(data);
    this.worker.onerror = () => this.receive({ kind: "crash", value: "its script did not load" });
  }

  /** End the worker. The running call and those that wait are rejected with `Ended`. */
  stop(): void {
    const error = new Ended("stopped", "Stopped.");
    for (const call of this.calls.splice(1)) call.reject(error);
    this.end(error);
  }

  private end(error: Ended): void {
    if (this.worker) this.worker.onmessage = this.worker.onerror = null;
    this.worker?.terminate();
    this.worker = undefined;
    this.ready = false;
    this.finish()?.reject(error);
  }

  private finish(): Call | undefined {
    clearTimeout(this.timer);
    const call = this.calls.shift();
    this.next();
    return call;
  }

  private next(): void {
    if (!this.calls.length) return;
    this.start();
    if (!this.ready) return;
    const { name, values, seconds, onStart } = this.calls[0];
    onStart?.();
    this.worker?.postMessage({ name, values } satisfies Request);
    if (seconds) {
      const message = `This was still running after ${seconds} seconds, so it was stopped.`;
      this.timer = window.setTimeout(() => this.end(new Ended("timeout", message)), seconds * 1000);
    }
  }

  private receive(reply: Reply): void {
    if (reply.kind === "ready") {
      this.ready = true;
      this.next();
    } else if (reply.kind === "event") this.calls[0]?.onEvent?.(reply.value as never);
    else if (reply.kind === "result") this.finish()?.resolve(reply.value as never);
    else if (reply.kind === "error") this.finish()?.reject(new Error(reply.value));
    else {
      const message = this.ready
        ? `Python broke down (${reply.value}). It will start afresh when you try again.`
        : `Python could not start (${reply.value}). Check your connection, and try again.`;
      this.end(new Ended("crash", message));
    }
  }
}

export const python = new Python();
