// The small edits. A weight says how likely an edit is to be the fix, and heavier edits come first.
// Each row costs tries, so add a row only for a mistake that real programs have.

import type { EditKind } from "./edit.ts";

/**
 * `into` has ` | ` between the pattern's replacements.
 * A row with no `languages` suits them all.
 */
export type Row = readonly [weight: number, pattern: string, into: string, languages?: string];

const JS = "javascript typescript";
const C = "c c++";
const BRACES = `${JS} ${C} java dart`;

/**
 * The holes are in `patterns.ts`: A, B and C are operands, V is a value, X and Y are anything, L is
 * a line.
 */
// biome-ignore format: one edit a row
export const ROWS: readonly { kind: EditKind; rows: readonly Row[] }[] = [
  { kind: "operator", rows: [
    [1, "<", "<="], [1, "<=", "<"], [1, ">", ">="], [1, ">=", ">"],
    [0.4, "<", ">"], [0.4, ">", "<"], [0.3, "<=", ">= | =="], [0.3, ">=", "<= | =="],
    [0.1, "<", ">= | == | !="], [0.1, ">", "<= | == | !="],
    [0.4, "==", "!="], [0.4, "!=", "=="], [0.2, "==", "<= | >="], [0.15, "!=", "< | >"],
    [0.4, "===", "!=="], [0.4, "!==", "==="], [0.2, "===", "<= | >="], [0.15, "!==", "< | >"],
    [0.4, "==", "/=", "elm"], [0.4, "/=", "==", "elm"],
    [0.6, "==", "eq", "perl"], [0.6, "!=", "ne", "perl"], [0.3, "eq", "ne"], [0.3, "ne", "eq"],
    [0.6, "A == B", "A.equals(B)", "java"],
    [0.7, "&&", "||"], [0.7, "||", "&&"], [0.7, "and", "or"], [0.7, "or", "and"],
    [0.5, "+", "-"], [0.5, "-", "+"], [0.25, "+", "*"], [0.3, "*", "+ | /"], [0.3, "/", "% | *"],
    [0.4, "%", "/"], [0.3, "**", "*"], [0.3, "++", "--"], [0.3, "--", "++"],
    [1, "/", "//", "python elm"], [0.6, "//", "/ | %", "python elm"], [0.4, "%", "//", "python"],
    [1, "/", "~/", "dart"], [0.6, "~/", "/ | %"], [0.4, "%", "~/", "dart"],
    [0.6, "+=", "= | -="], [0.4, "+=", "*="], [0.6, "-=", "= | +="], [0.5, "*=", "= | += | /="],
    [0.12, "A = V", "A += V | A -= V"],
    [2, "= - A", "-= A"], [2, "= + A", "+= A"], [2, "START A == X", "A = X"],
    [2, "START A + X", "A += X"], [2, "START A - X", "A -= X"], [2, "START A * X", "A *= X"], [0.3, "= A ++", "= A + 1"],
    [0.1, "==", "in", "python"], [1, ". remainder ( X )", " % X", "dart"],
    [2, "if ( A = X", "if (A == X"], [2, "if ( A = X", "if (A === X", JS], [0.3, ":=", "=", "go"],
    [1, "||", "??", JS], [1, "||", "//", "perl"], [0.5, "..", "..=", "rust"], [0.5, "..=", ".."],
    [0.5, "..", "...", "ruby"], [0.5, "...", "..", "ruby"],
    // Zero and an empty text are false, but they are not absent.
    [1, "not A", "A is None", "python"], [0.8, "if A :", "if A is not None:", "python"],
    [0.8, "if A else", "if A is not None else", "python"],
    [1, "! A", "A == null", JS], [0.6, "if ( A )", "if (A != null)", JS], [0.6, "A ?", "A != null ?", JS],
    [1, "! A", "!defined A", "perl"],
  ] },
  { kind: "name", rows: [
    [0.8, "min", "max"], [0.8, "max", "min"], [0.8, "Min", "Max"], [0.8, "Max", "Min"],
    [0.8, "floor", "trunc | ceil"], [0.8, "ceil", "floor | trunc"], [0.8, "round", "floor | trunc", `${BRACES} rust elm ruby`],
    [0.8, "round", "int", "python"], [0.4, "trunc", "floor | round"],
    [0.4, "int (", "float( | round(", "python"], [0.6, "float (", "int(", "python"],
    [0.5, "true", "false"], [0.5, "false", "true"], [0.5, "True", "False"], [0.5, "False", "True"],
    [0.5, "any", "all"], [0.5, "all", "any"], [0.5, "some", "every"], [0.5, "every", "some"],
    [0.5, "break", "continue"], [0.5, "continue", "break"], [0.5, "last", "next", "perl"], [0.5, "next", "last", "perl"],
    [0.1, "START if", "while", `${BRACES} python perl ruby rust`], [0.1, "while", "if"],
    [0.3, "elif", "if"], [0.3, "else if", "if", BRACES], [0.3, "else if", "\nif", "go rust"], [0.3, "elsif", "if", "perl"],
    [0.5, "print", "println", "java rust"], [0.5, "Print", "Println"], [0.5, "print", "puts", "ruby"], [0.5, "print", "say", "perl"],
    [0.06, "V", "0"], [0.06, "V", "None", "python"], [0.06, "V", "undefined", JS], [0.4, "Just A", "Nothing", "elm"],
    [0.15, "0", "None", "python"], [0.15, "0", "undefined", JS], [0.15, "None", "0"], [0.15, "undefined", "0"],
  ] },
  { kind: "order", rows: [
    [0.3, "( X , Y", "(Y, X"], [0.2, ", X , Y", ", Y, X"], [0.3, "return X , Y", "return Y, X"],
    [0.3, "P - Q", "Q - P"], [0.2, "A / B", "B / A"],
    [0.4, "? X : Y", "? Y : X"], [0.3, "A } W { B", "B}W{A"], [0.3, "A } W $ { B", "B}W${A"],
  ] },
  { kind: "dropped", rows: [
    [0.35, "L", "", `${BRACES} go rust perl ruby`], [0.35, "L", "pass", "python"],
    [0.3, "+ Q", ""], [0.3, "- Q", ""], [0.15, "* A", ""], [0.15, "/ A", ""], [0.15, "// A", ""],
    [0.3, "&& T", ""], [0.3, "|| T", ""], [0.3, "and T", ""], [0.3, "or T", ""],
    [0.25, "T &&", ""], [0.25, "T ||", ""], [0.25, "T and", ""], [0.25, "T or", ""],
    [0.4, "! A", "A"], [0.4, "not", ""], [0.05, "N ( X )", "X"],
    [0.2, "( S )", "S"], [0.5, ": . X }", "}", "python"],
    [0.1, "K D =", "D =", `${BRACES} perl rust`],
  ] },
  { kind: "added", rows: [
    [0.12, "V", "V + 1 | V - 1"], [0.05, "V", "V * 2 | V / 2"], [0.05, "V", "V // 2", "python elm"],
    [0.5, "A + B *", "(A + B) *"], [0.5, "A - B *", "(A - B) *"], [0.5, "A + B /", "(A + B) /"], [0.5, "A - B /", "(A - B) /"],
    [0.5, "A + B //", "(A + B) //"], [0.4, "A - B //", "(A - B) //"], [0.4, "A + B %", "(A + B) %"],
    [0.3, "* A + B", "* (A + B)"], [0.3, "* A - B", "* (A - B)"], [0.3, "- A + B", "- (A + B)"], [0.3, "- A - B", "- (A - B)"],
    [0.15, "if ( A )", "if (!A)"], [0.15, "if A :", "if not A:"], [0.15, "if A {", "if !A {", "go rust"],
    [0.1, "START if", "elif", "python"], [0.1, "START if", "else if", BRACES],
    [0.05, "L", "L break;", `${BRACES} rust`], [0.05, "L", "L; break", "python go ruby"], [0.04, "L", "L return;", `${BRACES} perl`], [0.04, "L", "L; return", "python go ruby"],
    [0.2, "START A", "return A", `${BRACES} python go perl ruby`], [0.3, "case", "break; case", BRACES], [0.3, "default :", "break; default:", BRACES],
    [0.08, "return A", "return A()", "python"],
    [0.5, "D ;", "D = 0;", C], [0.4, "D ,", "D = 0,", C], [0.2, ", N ;", ", N = 0;", C], [0.1, ", N ,", ", N = 0,", C],
    [1, "func ( D E )", "func (D *E)", "go"],
    // Rounding, limits, and numbers that are still text.
    [0.25, "S", "max(0, S) | max(1, S) | int(S)", "python"], [0.05, "V", "int(V) | float(V) | str(V)", "python"],
    [0.8, "A // B", "int(A / B)", "python"], [0.5, "input ( )", "int(input())", "python"],
    [0.25, "S", "Math.max(0, S) | Math.max(1, S)", `${JS} java`], [0.25, "S", "max(0, S) | max(1, S)", "go c++ dart"],
    [0.08, "= V", "= max(0, V) | = max(1, V)", "python go c++ dart"], [0.08, ":= V", ":= max(0, V) | := max(1, V)", "go"],
    [0.08, "= V", "= Math.max(0, V) | = Math.max(1, V)", `${JS} java`],
    [0.25, "A -= X", "A = max(0, A - X)", "python go c++ dart"], [0.25, "A -= X", "A = Math.max(0, A - X)", `${JS} java`],
    [0.25, "S", "(S > 0 ? S : 0)", "c perl"], [0.25, "S", "(max 0 (S))", "elm"], [0.25, "S", "[0, S].max", "ruby"], [0.25, "S", "(S).max(0)", "rust"],
    [1, "A / B", "Math.trunc(A / B) | Math.floor(A / B)", JS], [0.8, "A / B", "int(A / B)", "perl"], [0.05, "V", "Number(V)", JS],
    [0.4, "A / B", "(double) A / B", `${C} java`], [0.4, "A / B", "A.to_f / B | A.fdiv(B).truncate", "ruby"], [0.05, "V", "V.to_i", "ruby"],
    [0.4, "A % B", "(A % B + B) % B", `${JS} ${C} java go rust`],
  ] },
];
