// The lesson is written in Dart. These functions calculate and print numbers as Dart does.

/** Dart's `~/` truncates toward zero. Its integers have no -0, which `|| 0` removes. */
export function wholeDivision(dividend: number, divisor: number): number {
  return Math.trunc(dividend / divisor) || 0;
}

/** Dart's `%` is never negative, but JavaScript's can be. The divisor must be positive. */
export function modulo(dividend: number, divisor: number): number {
  return ((dividend % divisor) + divisor) % divisor;
}

/**
 * Dart prints a double with the same digits as JavaScript, but Dart adds `.0` to a whole number.
 */
export function showDouble(value: number): string {
  return Number.isInteger(value) ? value.toFixed(1) : String(value);
}
