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
    const update = () => {
      setRoute(currentRoute());
      scrollTo(0, 0);
    };
    addEventListener("hashchange", update);
    return () => removeEventListener("hashchange", update);
  }, []);
  return route;
}

export function linkTo(...route: string[]): string {
  return `#/${route.map(encodeURIComponent).join("/")}`;
}

export function fullLink(...route: string[]): string {
  return new URL(location.pathname + linkTo(...route), location.href).href;
}

/** The study whose link the player came by, which may be listed nowhere. */
let homeStudy: string | undefined;

export function rememberHome(study: string | undefined): void {
  homeStudy = study;
}

export function homeLink(study = homeStudy): string {
  return study ? linkTo("s", study) : linkTo();
}
