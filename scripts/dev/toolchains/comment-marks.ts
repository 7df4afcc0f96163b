import { extname } from "node:path";

const COMMENT_MARKS: Record<string, string> = {
  ".py": "#",
  ".pl": "#",
  ".pm": "#",
  ".rb": "#",
  ".elm": "--",
};

export function commentMarkOf(file: string): string {
  return COMMENT_MARKS[extname(file)] ?? "//";
}
