// A link names a thing by its place in a table. So that old links keep their meaning, a table only ever grows
// at its end: nothing in it is moved or taken out, even when the game no longer has it.

export function names(text: string): string[] {
  return text.trim().split(/\s+/);
}
