import { useEffect, useState } from "preact/hooks";
import type { Failure } from "./types";

const UNREACHABLE: Failure = { code: "unreachable", message: "The server cannot be reached. Try again in a moment." };

export type Answer<T> = { value: T; failure?: undefined } | { value?: undefined; failure: Failure };

export async function request<T>(method: string, path: string, body?: unknown): Promise<Answer<T>> {
  try {
    const response = await fetch(`api/${path}`, {
      method,
      headers: { "Content-Type": "application/json", "X-Requested-With": "hunch" },
      body: JSON.stringify(body),
    });
    const json = await response.json();
    return response.ok ? { value: json } : { failure: json };
  } catch {
    return { failure: UNREACHABLE };
  }
}

/** Has neither a value nor a failure until the first answer comes, and keeps the last while it is asked again. */
export function useAnswer<T>(ask: () => Promise<Answer<T>>, inputs: unknown[]): Partial<Answer<T>> {
  const [answer, setAnswer] = useState<Answer<T>>();
  useEffect(() => {
    let wanted = true;
    void ask().then((latest) => wanted && setAnswer(latest));
    return () => {
      wanted = false;
    };
  }, inputs);
  return answer ?? {};
}

/** The answer to a GET of this path, and never one to an earlier path. */
export function useApi<T>(path: string): Partial<Answer<T>> & { reload: () => void } {
  const [attempt, setAttempt] = useState(0);
  const { value } = useAnswer(
    async () => ({ value: { path, answer: await request<T>("GET", path) } }),
    [path, attempt],
  );
  return { ...(value?.path === path ? value.answer : {}), reload: () => setAttempt((earlier) => earlier + 1) };
}
