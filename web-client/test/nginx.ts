import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";

/** A real nginx in front of a local server, set up as docs/deployment.md shows. */
export async function startNginx(target: string) {
  const folder = mkdtempSync(join(tmpdir(), "hunch-nginx-"));
  const finder = createServer().listen(0, "127.0.0.1");
  await once(finder, "listening");
  const { port } = finder.address() as AddressInfo;
  await once(finder.close(), "close");
  const certificate = "req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout hunch.key -out hunch.crt";
  execFileSync("openssl", certificate.split(" "), { cwd: folder, stdio: "ignore" });
  const site = readFileSync("../docs/deployment.md", "utf8")
    .split(/```(?:nginx)?/)[1]
    .replace("443", `127.0.0.1:${port}`)
    .replaceAll("/etc/ssl", folder)
    .replace("http://127.0.0.1:8080/", target);
  const scratch = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
    .map((use) => `${use}_temp_path ${use};`)
    .join(" ");
  writeFileSync(
    join(folder, "nginx.conf"),
    `daemon off; pid pid; error_log stderr notice; events {} http { access_log off; ${scratch} ${site} }`,
  );
  const nginx = spawn("nginx", ["-e", "stderr", "-p", folder, "-c", "nginx.conf"], {
    env: { PATH: `${process.env.PATH}:/usr/sbin` },
  });
  await new Promise((resolve, reject) => {
    createInterface(nginx.stderr).on("line", (line) => line.includes("start worker") && resolve(line));
    nginx.on("exit", () => reject(new Error("nginx did not start")));
  });
  return {
    url: `https://127.0.0.1:${port}/hunch/`,
    async stop() {
      nginx.kill();
      await once(nginx, "exit");
      rmSync(folder, { recursive: true });
    },
  };
}
