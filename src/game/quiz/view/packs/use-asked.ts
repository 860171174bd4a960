import { useLayoutEffect, useState } from 'preact/hooks';

/** The answer to `ask`, which is put again when `inputs` change. The last answer stays until the next has come. */
export function useAsked<Value>(
  ask: () => Promise<Value>,
  inputs: unknown[],
): { value?: Value; stale: boolean; failed: boolean } {
  const [result, setResult] = useState<{ value?: Value; failed: boolean; inputs?: unknown[] }>({
    failed: false,
  });
  useLayoutEffect(() => {
    let wanted = true;
    ask().then(
      (value) => wanted && setResult({ value, failed: false, inputs }),
      (error: unknown) => {
        console.warn(error);
        if (wanted) setResult({ failed: true, inputs });
      },
    );
    return () => void (wanted = false);
  }, inputs);
  return {
    value: result.value,
    failed: result.failed,
    stale: inputs.some((input, i) => input !== result.inputs?.[i]),
  };
}
