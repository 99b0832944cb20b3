import { useEffect, useState } from "preact/hooks";

/** Routes live after the #, so that every URL stays relative to the one page, under any sub-path. */
function currentRoute(): string[] {
  try {
    return location.hash
      .replace(/[?&].*/, "")
      .split("/")
      .slice(1)
      .map(decodeURIComponent);
  } catch {
    return [];
  }
}

/** A parameter of this page's link. Recruiting sites add theirs before the # or after it. */
export function linkParameter(name: string): string | null {
  return new URLSearchParams(`${location.search}&${location.hash.replace("?", "&")}`).get(name);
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
