/** Half the usual rate: it halves memory and work, and nothing in the mix reaches 12 kHz. */
export const SAMPLE_RATE = 24_000;

const HEADER_BYTES = 44;

/** A 16-bit mono WAV file of samples that lie between -1 and 1. */
export function encodeWav(samples: Float32Array): ArrayBuffer {
  const dataBytes = samples.length * 2;
  const file = new ArrayBuffer(HEADER_BYTES + dataBytes);
  const view = new DataView(file);
  const tag = (offset: number, text: string): void =>
    new Uint8Array(file).set(new TextEncoder().encode(text), offset);

  tag(0, 'RIFF');
  view.setUint32(4, file.byteLength - 8, true);
  tag(8, 'WAVEfmt ');
  view.setUint32(16, 16, true); // Size of the format chunk
  view.setUint16(20, 1, true); // Plain PCM
  view.setUint16(22, 1, true); // Channels
  view.setUint32(24, SAMPLE_RATE, true);
  view.setUint32(28, SAMPLE_RATE * 2, true); // Bytes a second
  view.setUint16(32, 2, true); // Bytes a sample
  view.setUint16(34, 16, true); // Bits a sample
  tag(36, 'data');
  view.setUint32(40, dataBytes, true);
  for (let i = 0; i < samples.length; i++) {
    view.setInt16(HEADER_BYTES + i * 2, Math.round((samples[i] ?? 0) * 32767), true);
  }
  return file;
}
