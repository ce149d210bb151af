/** A sitting in the browser that yields some figures, by name. Each run starts from a fresh profile. */
type Scene = (rig: import("./rig.mjs").Rig) => Promise<Record<string, number>>;

type Figure = [scene: Scene, name: string];

interface Row {
  /** What selects the row on the command line. */
  id: string;
  title: string;
  figure: Figure;
  /** Milliseconds, unless it says otherwise. */
  unit?: string;
  /** With this, the budget is a ratio to it. */
  against?: Figure;
  budget?: number;
}

/** An element that matches the selector, and holds the text if one is given. */
type Sight = [selector: string, text?: string];

interface Window {
  stopwatch: ReturnType<typeof import("./stopwatch.mjs").installStopwatch>;
  /** Set on a page whose loading is timed: when each of the first taps had been answered. */
  answered: Promise<number[]>;
  wasmMemory: WebAssembly.Memory;
  woundbook: { mirror: { keys(): Promise<string[]> } };
}
