import type { ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";

/** Those who only play never download these pages. */
export function LazyBookmarks({ tab }: { tab: string }) {
  const [loaded, setLoaded] = useState<{ BookmarksPage: ComponentType<{ tab: string }> }>();
  useEffect(() => void import("./BookmarksPage").then(setLoaded), []);
  return loaded ? <loaded.BookmarksPage tab={tab} /> : null;
}
