/** What is remembered when the browser refuses storage. */
const unsaved = new Map<string, string>();

/** A value that this browser keeps. Two servers may share a host under different paths. */
export function stored<T>(name: string, usual: T) {
  const key = `hunch:${location.pathname}:${name}`;
  return {
    get(): T {
      let json = unsaved.get(key) ?? null;
      try {
        json = localStorage.getItem(key) ?? json;
      } catch {
        // It lasts until the page is closed.
      }
      return json === null ? usual : JSON.parse(json);
    },
    set(value: T): void {
      try {
        localStorage.setItem(key, JSON.stringify(value));
      } catch {
        unsaved.set(key, JSON.stringify(value));
      }
    },
  };
}
