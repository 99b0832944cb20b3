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

/** The answer to a GET, which has neither a value nor a failure until it comes. */
export function useApi<T>(path: string): Partial<Answer<T>> & { reload: () => void } {
  const [latest, setLatest] = useState<{ path: string; answer: Answer<T> }>();
  const [attempt, setAttempt] = useState(0);
  useEffect(() => {
    let wanted = true;
    void request<T>("GET", path).then((answer) => wanted && setLatest({ path, answer }));
    return () => {
      wanted = false;
    };
  }, [path, attempt]);
  return { ...(latest?.path === path ? latest.answer : {}), reload: () => setAttempt(attempt + 1) };
}
