import { useApi } from "../protocol/api";
import { useSession } from "./session";

/** A GET as this browser's player, if it has one. What is under "me" is not asked for without. */
export function useOwn<T>(path: string) {
  const secret = useSession().identity?.secret;
  return useApi<T>(secret || !path.startsWith("me") ? path : null, undefined, secret);
}
