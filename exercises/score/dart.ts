/** Dart's `~/` truncates toward zero. Its integers have no -0, which `|| 0` removes. */
export function wholeDivision(dividend: number, divisor: number): number {
  return Math.trunc(dividend / divisor) || 0;
}

/** Dart's `%` is never negative, where JavaScript's keeps the sign of the dividend. */
export function modulo(dividend: number, divisor: number): number {
  return ((dividend % divisor) + divisor) % divisor;
}

/** Both languages print the shortest digits that read back, but Dart always shows a fraction. */
export function showDouble(value: number): string {
  return Number.isInteger(value) ? value.toFixed(1) : String(value);
}
