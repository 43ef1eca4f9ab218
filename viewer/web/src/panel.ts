// Types for the subset of Panel's component API that is used.

export interface Model<Incoming, Outgoing> {
  /** Defined only for components with a `state` parameter, such as Field. */
  state: Incoming;
  on(event: "msg:custom", callback: (message: Incoming) => void): void;
  on(event: "remove" | "state", callback: () => void): void;
  send_msg(message: Outgoing): void;
  get_child(name: string): HTMLElement;
}

interface BokehModel {
  name: string | null;
  js_property_callbacks: object;
  setv(values: object, options: { sync: boolean; check_eq: boolean }): void;
}

export interface BokehDocument {
  all_models: Set<BokehModel>;
  on_event(name: "connection_lost", callback: () => void): void;
}

export interface BokehView {
  model: { document: BokehDocument };
  owner: { all_views(): Iterable<BokehView> };
  parent: BokehView | null;
  bbox: { height: number };
  /** Defined only for plots. */
  canvas_view?: BokehView;
  compute_layout(): void;
}

export interface Context<Incoming, Outgoing> {
  model: Model<Incoming, Outgoing>;
  view: BokehView;
}
