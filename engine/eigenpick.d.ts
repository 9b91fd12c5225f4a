/** What cpp/bindings/expose.cpp publishes. */
export interface EngineModule {
  callNames(): string[];
  methods(): unknown;
  invoke(position: number, first: unknown, second: unknown): { value?: unknown; error?: unknown };
  stackSave(): number;
  stackRestore(pointer: number): void;
}

export default function createEngine(settings: { host: object }): Promise<EngineModule>;
