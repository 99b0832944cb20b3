import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";

/** Serves a local server under /hunch/, over a network that a test can make vanish. */
export async function startProxy(target: string) {
  const pairs = new Set<Socket[]>();
  const vanished = new WeakSet<Socket>();
  const proxy = createServer((browser) => {
    const server = connect(Number(new URL(target).port), "127.0.0.1");
    pairs.add([browser, server]);
    browser.on("data", (bytes) => {
      // A request that escapes the sub-path gets a 404, as it would from a real proxy.
      const text = bytes
        .toString("latin1")
        .replace(/^(GET|POST) \/(hunch\/)?/, (_, method, inside) => `${method} /${inside ? "" : "outside/"}`);
      vanished.has(browser) || server.write(text, "latin1");
    });
    server.on("data", (bytes) => vanished.has(browser) || browser.write(bytes));
    for (const [side, other] of [
      [browser, server],
      [server, browser],
    ]) {
      side.on("error", () => side.destroy()).on("close", () => vanished.has(browser) || other.end());
    }
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(proxy.address() as AddressInfo).port}/hunch/`,

    /** Open connections carry nothing more, and neither end is told. New ones work. */
    vanish() {
      for (const [browser] of pairs) {
        vanished.add(browser);
      }
    },

    stop() {
      for (const socket of [...pairs].flat()) {
        socket.destroy();
      }
      proxy.close();
    },
  };
}
