// Classes and features as a textbook writes them.
const subscript = (number: number): string => `${number}`.replace(/\d/g, (digit) => "₀₁₂₃₄₅₆₇₈₉"[Number(digit)]);
export const className = (index: number): string => `ω${subscript(index + 1)}`;
export const featureName = (index: number): string => `x${subscript(index + 1)}`;
export const featureSet = (features: readonly number[]): string => `{${features.map(featureName).join(", ")}}`;
