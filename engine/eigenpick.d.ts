/** What cpp/bindings/expose.cpp publishes. */
export interface EngineModule {
  callNames(): string[];
  methods(): unknown;
  invoke(position: number, first: unknown, second: unknown): { value?: unknown; error?: unknown };
  /** How Eigen was compiled. */
  vectorization(): { instructions: string; doublesPerPacket: number };
  stackSave(): number;
  stackRestore(pointer: number): void;
}

export default function createEngine(settings: { host: object }): Promise<EngineModule>;
