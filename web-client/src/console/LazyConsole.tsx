import type { ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";

/** Players never download the researcher's pages, or their styles. */
export function LazyConsole({ route }: { route: string[] }) {
  const [loaded, setLoaded] = useState<{ Console: ComponentType<{ route: string[] }> }>();
  useEffect(() => {
    const href = document.querySelector<HTMLMetaElement>("meta[name=console-style]")?.content;
    const styles = Object.assign(document.createElement("link"), { rel: "stylesheet", href });
    const styled = new Promise((resolve) => styles.addEventListener("load", resolve));
    document.head.append(styles);
    void Promise.all([import("./Console"), styled]).then(([code]) => setLoaded(code));
    return () => styles.remove();
  }, []);
  return loaded ? <loaded.Console route={route} /> : null;
}
