import { useLayoutEffect, useState } from "preact/hooks";

/** What a call gives once it has come, or why it failed. The call is made again when `key` changes. */
export function useFetched<T>(
  key: unknown,
  fetch: () => Promise<T>,
): { value?: T; failure?: string } {
  const [result, setResult] = useState<{ key: unknown; value?: T; failure?: string }>();
  useLayoutEffect(() => {
    let isWanted = true;
    fetch().then(
      (value) => isWanted && setResult({ key, value }),
      (error: Error) => isWanted && setResult({ key, failure: error.message }),
    );
    return () => {
      isWanted = false;
    };
  }, [key]);
  return result && result.key === key ? result : {};
}
