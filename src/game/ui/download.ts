/** A download may start late on a slow device, and its address must still be good then. */
const PATIENCE_MS = 60_000;

/** Hands a file to the browser. Signs that a file system might refuse are left out of its name. */
export function download(content: Blob, name: string, extension: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(content);
  link.download = `${name.replace(/[^\p{L}\p{M}\p{N}]+/gu, '-')}.${extension}`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), PATIENCE_MS);
}
