import { fstatSync } from "node:fs";

/**
 * Such a stream must be written to directly. When a disk has room for only part of a write, Node's
 * own stream drops the rest, and says nothing.
 */
export function isPlainFile(fd: number): boolean {
  try {
    return fstatSync(fd).isFile();
  } catch {
    return false; // Not every kind of handle on Windows can be described.
  }
}
