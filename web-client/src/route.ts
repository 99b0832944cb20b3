import { useEffect, useState } from "preact/hooks";

/** Routes live after the #, so that every URL stays relative to the one page, under any sub-path. */
function currentRoute(): string[] {
  try {
    return location.hash.split("/").slice(1).map(decodeURIComponent);
  } catch {
    return [];
  }
}

export function useRoute(): string[] {
  const [route, setRoute] = useState(currentRoute);
  useEffect(() => {
    const update = () => setRoute(currentRoute());
    addEventListener("hashchange", update);
    return () => removeEventListener("hashchange", update);
  }, []);
  return route;
}

export function linkTo(...route: string[]): string {
  return `#/${route.map(encodeURIComponent).join("/")}`;
}
