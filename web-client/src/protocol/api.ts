import { useEffect, useState } from "preact/hooks";
import type { Failure } from "./types";

export const UNREACHABLE: Failure = {
  code: "unreachable",
  message: "The server cannot be reached. Try again in a moment.",
  choices: [],
};

export type Answer<T> = { value: T; failure?: undefined } | { value?: undefined; failure: Failure };

/** A researcher is known by their cookie, and a player by their `secret`. */
export async function request<T>(method: string, path: string, body?: unknown, secret?: string): Promise<Answer<T>> {
  try {
    const response = await fetch(`api/${path}`, {
      method,
      headers: {
        "Content-Type": "application/json",
        "X-Requested-With": "hunch",
        ...(secret && { Authorization: `Bearer ${secret}` }),
      },
      body: body instanceof Blob ? body : JSON.stringify(body),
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

/**
 * The answer to a GET of this path, and never one to an earlier path. With `pollMillis` it is asked again that long
 * after each answer, or longer if the answer was slow. With no path, nothing is asked.
 */
export function useApi<T>(
  path: string | null,
  pollMillis?: number,
  secret?: string,
): Partial<Answer<T>> & { reload: () => void } {
  const [attempt, setAttempt] = useState(0);
  const reload = () => setAttempt((earlier) => earlier + 1);
  const { value } = useAnswer(async () => {
    const start = performance.now();
    const answer = path === null ? {} : await request<T>("GET", path, undefined, secret);
    return { value: { path, answer, tookMillis: performance.now() - start } };
  }, [path, attempt, secret]);

  useEffect(() => {
    const timer = value && pollMillis ? setTimeout(reload, Math.max(pollMillis, 10 * value.tookMillis)) : undefined;
    return () => clearTimeout(timer);
  }, [value]);

  return { ...(value?.path === path ? value.answer : {}), reload };
}

/** Sends changes, and keeps the last one's failure. `onDone` follows each that succeeds. */
export function useChange<T>(onDone: (value: T) => void) {
  const [failure, setFailure] = useState<Failure>();
  const [sending, setSending] = useState(false);

  async function send(...call: Parameters<typeof request>): Promise<boolean> {
    setSending(true);
    const answer = await request<T>(...call);
    setSending(false);
    setFailure(answer.failure);
    if (!answer.failure) {
      onDone(answer.value);
    }
    return !answer.failure;
  }

  return { send, sending, failure, clear: () => setFailure(undefined) };
}
